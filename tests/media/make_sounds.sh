#!/bin/sh
# Fills the working folder with one sound, written in the many ways that encoders and people write sounds.
#
# The sound lasts 2 seconds: half a second of silence, so that a variable bit rate really varies, and then a tone
# that slides upwards in the first channel and downwards in the second. A name's prefix says how its file departs
# from that:
#   twice-  The sound comes twice, because two files were joined.
#   late-   An MPEG file with no Xing header, which cannot tell the encoder's delay and padding from the sound.
set -eu

rising='gte(t,0.5)*0.5*sin(2*PI*(100*t+50*t*t))'
falling='gte(t,0.5)*0.25*sin(2*PI*(400*t-50*t*t))'
encode() { ffmpeg -nostdin -v error "$@"; }

encode -f lavfi -i "aevalsrc='$rising|$falling':d=2:s=44100" -f lavfi -i color=red:s=16x16:d=1 \
  -map 0 s16.wav -map 1 -frames:v 1 cover.png
encode -i s16.wav \
  -c:a pcm_u8 u8.wav -c:a pcm_s24le s24.wav -c:a pcm_s32le s32.wav -c:a pcm_f32le f32.wav -c:a pcm_f64le f64.wav \
  -c:a pcm_alaw alaw.wav -c:a pcm_mulaw mulaw.wav -c:a adpcm_ms adpcm-ms.wav -c:a adpcm_ima_wav adpcm-ima.wav \
  -rf64 always rf64.wav -write_bext 1 -metadata title=Été tagged.wav -c:a libmp3lame late-mp3.wav \
  -ar 8000 -af 'pan=mono|c0=c0' mono-8000.wav -ar 96000 96000.wav -af 'pan=5.1|FL=c0|FR=c1' surround.wav \
  -sample_fmt s16 s16.flac -sample_fmt s32 s24.flac -ar 22050 -af 'pan=mono|c0=c0' mono-22050.flac \
  -af 'pan=5.1|FL=c0|FR=c1' surround.flac -c:a flac flac.oga \
  -c:a libvorbis vorbis.ogg -c:a libvorbis -ar 22050 22050.ogg -c:a libvorbis -af 'pan=mono|c0=c0' mono.ogg \
  -c:a libvorbis -af 'pan=5.1|FL=c0|FR=c1' surround.ogg -c:a libvorbis -serial_offset 7 -fflags +bitexact other.ogg \
  -c:a libopus opus.ogg -c:a libopus -ar 16000 -af 'pan=mono|c0=c0' mono-opus.ogg \
  -c:a libopus -af 'pan=5.1|FL=c0|FR=c1' surround-opus.ogg -c:a libopus -output_ts_offset 5 broadcast-opus.ogg \
  s16.aiff -c:a pcm_s16le sowt.aiff -c:a pcm_s8 s8.aiff -c:a pcm_f32be f32.aiff -c:a adpcm_ima_qt adpcm-ima.aiff \
  cbr.mp3 -q:a 2 vbr.mp3 -ar 22050 22050.mp3 -ar 8000 -af 'pan=mono|c0=c0' mono-8000.mp3 -ar 48000 48000.mp3 \
  -write_id3v1 1 -metadata title=Été id3v1.mp3 -id3v2_version 0 untagged.mp3 \
  -q:a 2 -write_xing 0 -id3v2_version 0 late-vbr.mp3 late-layer2.mp2
encode -i s16.wav -i cover.png \
  -c:v copy cover.mp3 -c:v copy -disposition:v attached_pic cover.flac \
  -c:a libvorbis -c:v libtheora picture.ogg -c:a libopus -c:v libtheora picture-opus.ogg
# An encoder that writes to a pipe cannot go back to put the length in the header.
encode -i s16.wav -f wav pipe:3 -f flac pipe:4 -q:a 2 -f mp3 pipe:5 -c:a libvorbis -f ogg pipe:6 \
  -rf64 always -f wav pipe:7 -f aiff pipe:8 \
  3>piped.wav 4>piped.flac 5>late-piped.mp3 6>piped.ogg 7>piped-rf64.wav 8>piped.aiff

id3v2() { printf 'ID3\3\0\0\0\0\0\144' && head -c 100 /dev/zero; }
id3v1() { printf 'TAG%125s' ''; }
for file in vorbis.ogg s16.flac piped.flac s16.wav; do
  { id3v2 && cat $file; } >"id3v2-$file"
  { cat $file && id3v1; } >"id3v1-$file"
done
# Some editors overstate the size of the whole file, though all its samples are there.
{ printf 'RIFF\0\0\20\0' && tail -c +9 s16.wav; } >overstated.wav
{ id3v2 && cat cover.mp3; } >two-tags.mp3
{ head -c 3000 /dev/zero && cat untagged.mp3; } >padded.mp3
{ id3v2 && head -c 3000 /dev/zero && cat vorbis.ogg; } >padded.ogg
{ cat late-vbr.mp3 && printf APETAGEX && cat cover.png; } >late-ape.mp3

for file in s16.wav s16.flac piped.flac vorbis.ogg opus.ogg cover.mp3 id3v1.mp3 untagged.mp3; do
  cat $file $file >"twice-$file"
done
cat vorbis.ogg other.ogg >twice-chained.ogg
cat 22050.ogg vorbis.ogg >twice-rates.ogg
cat vbr.mp3 22050.mp3 >twice-rates.mp3

cp vbr.mp3 UPPER.MP3
cp vorbis.ogg ogg-named.mp3
cp cbr.mp3 mp3-named.wav
cp s16.wav wav-named.ogg
rm cover.png
