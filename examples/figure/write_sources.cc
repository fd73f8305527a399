// Writes the figure and the sword as binary glTF.

#include <cstdio>

#include "sinew/examples/figure/figure.h"
#include "sinew/examples/figure/gltf.h"

int main(int argc, char** argv) {
  using namespace figure;
  if (argc != 3) {
    std::fputs("usage: write_sources FIGURE.glb SWORD.glb\n", stderr);
    return 2;
  }
  if (WriteGlb(MakeFigure(), argv[1]) && WriteGlb(MakeSword(), argv[2])) return 0;
  std::perror("write_sources");
  return 1;
}
