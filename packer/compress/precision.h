#ifndef SINEW_PACKER_COMPRESS_PRECISION_H_
#define SINEW_PACKER_COMPRESS_PRECISION_H_

#include <map>
#include <string>

namespace sinew::packer {

// How far a packed clip may stray from its source. docs/compression.md defines the error.
struct Precision {
  double distance = 0.0001;  // In metres of model space.
  double value = 0.001;      // For float and weight channels, in their own units.

  // By joint name: a distance of its own, tighter or looser.
  std::map<std::string, double> joint_distance;
  // By joint name: how far from it the error is measured, in metres, if farther than 3 cm.
  std::map<std::string, double> joint_reach;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_COMPRESS_PRECISION_H_
