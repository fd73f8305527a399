// Writes the cast as binary glTF. Hero's file has all the clips.

#include <cstdio>

#include "sinew/examples/figure/gltf.h"
#include "sinew/examples/game/cast/cast.h"
#include "sinew/examples/game/cast/clips.h"

int main(int argc, char** argv) {
  using namespace cast;
  using figure::WriteGlb;
  if (argc != 5) {
    std::fputs("usage: write_cast HERO.glb ORC.glb GOBLIN.glb TROLL.glb\n", stderr);
    return 2;
  }
  sinew::packer::RawSource hero = MakeHero();
  for (const auto& clips : {MakeIdles(), MakeGaits(), MakeActions()}) {
    hero.animations.insert(hero.animations.end(), clips.begin(), clips.end());
  }
  if (WriteGlb(hero, argv[1]) && WriteGlb(MakeOrc(), argv[2]) && WriteGlb(MakeGoblin(), argv[3]) &&
      WriteGlb(MakeTroll(), argv[4])) {
    return 0;
  }
  std::perror("write_cast");
  return 1;
}
