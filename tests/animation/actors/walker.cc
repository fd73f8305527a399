#include "sinew/tests/animation/actors/walker.h"

#include <cmath>
#include <numbers>
#include <sstream>
#include <utility>

namespace sinew::testing {

std::string Walker::Bvh(double seconds, const std::function<Moment(double)>& at) const {
  std::ostringstream text;
  text.precision(10);
  const auto open = [&](const char* side, const char* name, double x, double y, double z = 0) {
    text << "JOINT " << side << name << " { OFFSET " << x << " " << y << " " << z
         << " CHANNELS 1 Xrotation\n";
  };
  const std::pair<const char*, double> sides[] = {{"Left", 1}, {"Right", -1}};

  text << "HIERARCHY\nROOT Hips { OFFSET 0 " << (rests_on_ground ? thigh + shin + kAnkle : 0)
       << " 0 CHANNELS 3 Xposition Yposition Zposition\n";
  for (const auto& [side, sign] : sides) {
    open(side, "UpLeg", 0.1 * sign, 0);
    open(side, "Leg", 0, -thigh);
    open(side, "Foot", 0, -shin);
    open(side, "ToeBase", 0, kToes - kAnkle, 0.12);
    text << "} } } }\n";
  }
  open("", "Spine", 0, 0.4);
  for (const auto& [side, sign] : sides) {
    open(side, "Arm", 0.2 * sign, 0);
    open(side, "ForeArm", 0.3 * sign, 0);
    open(side, "Hand", 0.3 * sign, 0);
    text << "} } }\n";
  }
  open("", "Head", 0, 0.2);

  const int frames = static_cast<int>(seconds * 32) + 1;
  text << "} } }\nMOTION\nFrames: " << frames << "\nFrame Time: 0.03125\n";
  for (int frame = 0; frame < frames; ++frame) {
    const auto [soles, crouch] = at(frame / 32.0);
    text << "0 " << soles + kAnkle + shin + thigh * std::cos(crouch * std::numbers::pi / 180)
         << " 0";
    for (int leg = 0; leg < 2; ++leg) text << " " << -crouch << " " << crouch << " 0 0";
    text << " 0 0 0 0 0 0 0 0\n";
  }
  return text.str();
}

}  // namespace sinew::testing
