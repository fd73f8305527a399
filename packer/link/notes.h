#ifndef SINEW_PACKER_LINK_NOTES_H_
#define SINEW_PACKER_LINK_NOTES_H_

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace sinew::packer {

// Sets of names by what they are, such as the "events" that a controller can fire.
using Exports = std::map<std::string, std::vector<std::string>>;

// What tools may want to know of an asset, and the game does not. It goes in the names file.
struct Notes {
  std::map<std::string, double> figures;                  // `sinew inspect` shows these.
  std::map<std::string, std::vector<std::string>> names;  // Those that the asset has as hashes.
  // For the definitions that name the asset to check theirs against. Keep it small.
  Exports exports;
  std::map<std::string, std::vector<double>> series;  // Lists of figures, such as "sync_points".

  bool operator==(const Notes&) const = default;
  auto Tie() { return std::tie(figures, names, exports, series); }
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_NOTES_H_
