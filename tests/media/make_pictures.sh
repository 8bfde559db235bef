#!/bin/sh
# Fills the working folder with one picture, written in the many ways that editors write pictures.
#
# It is 33 by 18 pixels, so that rows need padding, and has four flat quarters. A name's prefix says which they are,
# from the top left, row by row:
#   rgb-    red, green, blue, white
#   grey-   black, 1/3, 2/3, white
#   mono-   black, white, white, black
# With "-clear" in the name the third quarter is transparent, and with "-half" it is half transparent.
set -eu

quarters() {
  convert \( -size 16x8 "xc:$1" -size 17x8 "xc:$2" +append \) \( -size 16x10 "xc:$3" -size 17x10 "xc:$4" +append \) \
    -background none -append +repage "$5"
}
quarters red lime blue white rgb.miff
quarters red lime '#0000ff00' white rgb-clear.miff
quarters red lime '#0000ff80' white rgb-half.miff
quarters black '#555' '#aaa' white grey.miff
quarters black '#555' '#aaaaaa00' white grey-clear.miff
quarters black '#555' '#aaaaaa80' white grey-half.miff
quarters black white white black mono.miff

# write PICTURE [FORMAT:]ENDING OPTION...
write() {
  picture=$1 ending=${2#*:} format=${2%"${2#*:}"}
  shift 2
  convert "$picture.miff" "$@" "$format$picture-$ending"
}
png() {
  picture=$1 type=$2
  shift 2
  for depth; do
    write "$picture" "type$type-$depth.png" -define "png:color-type=$type" -define "png:bit-depth=$depth"
  done
}

png mono 0 1
png grey 0 2 4 8 16
png grey-clear 0 8 16
png rgb 2 8 16
png rgb-clear 2 8 16
png rgb 3 2 4 8
png grey-half 4 8 16
png rgb-half 6 8 16
write rgb-clear png8:palette.png
write rgb-half palette.png -type PaletteAlpha
write rgb-half png32:interlaced.png -interlace PNG
write rgb-half png64:interlaced-16.png -interlace PNG
write rgb png8:interlaced-palette.png -interlace PNG
write grey png24:gamma.png -set gamma 1
write grey png48:gamma-16.png -set gamma 1

write rgb 444.jpg -sampling-factor 1x1
write rgb 422.jpg -sampling-factor 2x1
write rgb 420.jpg -sampling-factor 2x2
write rgb 411.jpg -sampling-factor 4x1
write rgb progressive.jpg -interlace JPEG
write rgb ycck.jpg -colorspace CMYK
write grey ycck.jpg -colorspace CMYK -interlace JPEG
write grey plain.jpg -type Grayscale

write rgb bmp2:os2.bmp -type TrueColor
write rgb bmp2:os2-palette.bmp -type Palette
write rgb bmp3:24.bmp -type TrueColor
write rgb v5.bmp -type TrueColor
write rgb-half v5.bmp -type TrueColorAlpha
write rgb 565.bmp -type TrueColor -define bmp:subtype=RGB565
write rgb 555.bmp -type TrueColor -define bmp:subtype=RGB555
write rgb-clear 4444.bmp -type TrueColorAlpha -define bmp:subtype=ARGB4444
write rgb-clear 1555.bmp -type TrueColorAlpha -define bmp:subtype=ARGB1555
write rgb bmp3:4.bmp -type Palette -compress None
write rgb bmp3:rle.bmp -type Palette -compress RLE
write mono bmp3:1.bmp -type Bilevel

for packing in None RLE; do
  write rgb "24-$packing.tga" -type TrueColor -compress $packing -orient TopLeft
  write rgb-half "32-$packing.tga" -type TrueColorAlpha -compress $packing -orient TopLeft
  write rgb "palette-$packing.tga" -type Palette -compress $packing -orient TopLeft
  write grey "8-$packing.tga" -type Grayscale -compress $packing -orient TopLeft
done
write rgb upwards.tga -type TrueColor -flip -orient BottomLeft
write rgb 16.tga -type TrueColor -depth 5 -orient TopLeft

ffmpeg -nostdin -v error -i rgb-type2-8.png -i rgb-half-type6-8.png -i grey-type0-8.png \
  -map 0 -q:v 1 rgb-ffmpeg.jpg -map 0 -pix_fmt bgr24 rgb-ffmpeg.bmp -map 0 -pix_fmt rgb555le rgb-ffmpeg-555.bmp \
  -map 0 -pix_fmt rgb555le rgb-ffmpeg-555.tga -map 0 -f apng rgb-animated.png \
  -map 1 rgb-half-ffmpeg.bmp -map 1 rgb-half-ffmpeg.tga -map 2 grey-ffmpeg.bmp -map 2 grey-ffmpeg.tga

# A camera puts EXIF data, with a small JPEG of its own, before the picture. This says to turn the picture round.
thumbnail=$(wc -c <grey-plain.jpg)
length=$((2 + 32 + thumbnail))
{
  printf '\377\330\377\341%b' "\\0$(printf %o $((length / 256)))\\0$(printf %o $((length % 256)))"
  printf 'Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\3\0\0\0\0\0\0'
  cat grey-plain.jpg
  tail -c +3 rgb-444.jpg
} >rgb-exif.jpg
# A colour profile that libpng complains of, as it does of many that editors write.
{ head -c 33 rgb-type2-8.png && printf '\0\0\0\3iCCPa\0\0\0\0\0\0' && tail -c +34 rgb-type2-8.png; } >rgb-profile.png
# Phones put a film after the picture.
{ cat rgb-444.jpg && printf 'ftypmp42\377\332 and more'; } >rgb-trailer.jpg
cat rgb-type2-8.png grey-type0-8.png >rgb-trailer.png

cp rgb-type2-8.png rgb-UPPER.PNG
cp rgb-type2-8.png rgb-png-named.jpg
cp rgb-444.jpg rgb-jpeg-named.png
rm ./*.miff
