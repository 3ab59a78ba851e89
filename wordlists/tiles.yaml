# The 36 letter tiles of the box, in every language. The printed list has 35; the T is our inference.
# A language may offer more mixes in its own tiles.yaml.
box: AAA EEE SSS BB DD GG KK LL MM VV WW C F H I N O P R U Z T
