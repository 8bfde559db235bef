#!/bin/sh
# Makes the tiny Theora files in tests/love/suite/videos. They are committed, because the suite also runs in a browser
# and under Wine, where there is no ffmpeg.
set -eu
cd "$(dirname "$(readlink -f "$0")")/../love/suite/videos"

encode() { ffmpeg -nostdin -v error -y "$@"; }
theora="-c:v libtheora -q:v 10 -fflags +bitexact -flags +bitexact"
# A page for each frame. LÖVE stops as soon as it has read the last page.
paged="-page_duration 50000"

# Two seconds at 10 frames a second. Frame N is a grey whose luma is 20 + 10 N, and every eighth is a key frame.
# The lower half is a fixed pattern, without which the encoder would make more key frames.
count="nullsrc=s=16x16:r=10:d=2,geq=lum='if(lt(Y,8),20+10*N,30+mod(X*X*7+Y*Y*13+X*Y*29,190))':cb=128:cr=128"
# The same, but only every fifth frame is new, so the encoder leaves the others out.
steps="nullsrc=s=16x16:r=10:d=1.6,geq=lum=20+50*floor(N/5):cb=128:cr=128"
# Red and green above blue and white.
quarters="nullsrc=s=32x32:r=10:d=1,format=gbrp,geq=r='255*eq(lt(X,16),lt(Y,16))':g='255*gte(X,16)':b='255*gte(Y,16)'"

# shellcheck disable=SC2086 # one word for each option
{
  encode -f lavfi -i "$count" $theora -g 8 $paged count.ogv
  encode -f lavfi -i "$steps" $theora -g 64 steps.ogv
  encode -f lavfi -i sine=r=8000:d=2 -f lavfi -i "$count" -map 0 -map 1 -c:a libvorbis $theora -g 8 sound.ogv
  for chroma in 420 422 444; do
    encode -f lavfi -i "$quarters" -pix_fmt "yuv${chroma}p" $theora -g 1 $paged "quarters-$chroma.ogv"
  done
}
