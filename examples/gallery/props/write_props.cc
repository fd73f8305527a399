// Writes the props into a folder, as binary glTF.

#include <cstdio>
#include <string>

#include "sinew/examples/figure/gltf.h"
#include "sinew/examples/gallery/props/props.h"

int main(int argc, char** argv) {
  using namespace props;
  if (argc != 2) {
    std::fputs("usage: write_props FOLDER\n", stderr);
    return 2;
  }
  const auto write = [&](const sinew::packer::RawSource& prop, const char* file) {
    return figure::WriteGlb(prop, (std::string(argv[1]) + '/' + file).c_str());
  };
  if (write(MakeBanner(), "banner.glb") && write(MakeCrown(), "crown.glb") &&
      write(MakeTorch(), "torch.glb") && write(MakeTower(), "tower.glb")) {
    return 0;
  }
  std::perror("write_props");
  return 1;
}
