// Writes the props as binary glTF.

#include <cstdio>

#include "sinew/examples/figure/gltf.h"
#include "sinew/examples/gallery/props/props.h"

int main(int argc, char** argv) {
  using namespace props;
  using figure::WriteGlb;
  if (argc != 5) {
    std::fputs("usage: write_props TORCH.glb CROWN.glb BANNER.glb TOWER.glb\n", stderr);
    return 2;
  }
  if (WriteGlb(MakeTorch(), argv[1]) && WriteGlb(MakeCrown(), argv[2]) &&
      WriteGlb(MakeBanner(), argv[3]) && WriteGlb(MakeTower(), argv[4])) {
    return 0;
  }
  std::perror("write_props");
  return 1;
}
