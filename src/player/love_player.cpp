// love-player, the program of a packed LÖVE game: the LÖVE runtime and nothing else.
#include "app/packed.hpp"
#include "love/program/program.hpp"

int main(int argc, char** argv) { return coinop::play_packed(argc, argv, {.open_love = coinop::love::program}); }
