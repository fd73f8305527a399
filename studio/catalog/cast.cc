#include "sinew/studio/catalog/cast.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "sinew/packer/assets/joint_checks.h"
#include "sinew/packer/assets/joint_tree.h"
#include "sinew/packer/support/text.h"

namespace sinew::studio::catalog {
namespace {

using packer::Quoted;
using Test = std::function<bool(uint32_t asset)>;

constexpr size_t kMostChoices = 200;

bool Mentions(std::string_view name, std::string_view word) {
  for (; !name.empty(); name.remove_prefix(1)) {
    if (packer::StartsWithIgnoringCase(name, word)) return true;
  }
  return false;
}

class Caster {
 public:
  Caster(const Snapshot& snapshot, const PreviewRequest& request)
      : snapshot_(snapshot), request_(request) {}

  Cast Run() {
    const Tree::Row* row = snapshot_.tree.Find(request_.path);
    if (row == nullptr) {
      cast_.unavailable = "There is no " + Quoted(request_.path) + ".";
    } else if (row->role == Tree::Role::kContainer) {
      cast_.unavailable = "A container has nothing of its own to show. Select something in it.";
    } else if (snapshot_.is_outline) {
      cast_.unavailable = "The project is still being compiled.";
    } else if (row->role == Tree::Role::kSource) {
      ShowSource();
    } else if (!row->asset || !snapshot_.HasCompiled(*row->asset)) {
      cast_.unavailable = "It will show once its errors, and those of what it uses, are mended.";
    } else {
      Show(*row->asset);
    }
    if (cast_.unavailable.empty() && !cast_.scene && !cast_.body) {
      cast_.unavailable = "No character or skeleton in the project fits it.";
    }
    return std::move(cast_);
  }

 private:
  bool Is(uint32_t asset, std::string_view type) const { return snapshot_.Is(asset, type); }

  void ShowSource() {
    for (const char* type : {"character", "animation", "skeleton"}) {
      for (const packer::AssetNode& node : snapshot_.graph.StartingWith(request_.path + "/")) {
        const auto asset = static_cast<uint32_t>(&node - snapshot_.graph.assets.data());
        if (snapshot_.DefinitionOf(asset) == nullptr && Is(asset, type)) return Show(asset);
      }
    }
    cast_.unavailable = snapshot_.project.IsBroken(request_.path)
                            ? "It will show once its errors are mended."
                            : "It has no character, clip or skeleton.";
  }

  void Show(uint32_t asset) {
    if (Is(asset, "scene")) {
      cast_.scene = asset;
    } else if (snapshot_.IsBody(asset)) {
      cast_.body = asset;
      OfferControllers(ChannelsOf(asset), asset);
    } else if (Is(asset, "controller")) {
      cast_.controller = asset;
      ChooseBody(HasChannels(ChannelsOf(asset)), snapshot_.Follow(asset, "to").value_or(asset));
    } else if (Is(asset, "transformation")) {
      ShowTransformation(asset);
    } else if (Is(asset, "retargeter")) {
      cast_.retargeter = asset;
      ChooseBody(HasChannels(ChannelsOf(asset)), snapshot_.Follow(asset, "to").value_or(asset));
      OfferControllers(snapshot_.Export(asset, "source_channels"),
                       snapshot_.Follow(asset, "from").value_or(asset));
      PlayOneNamed({"walk", "run"});
    } else if (Is(asset, "clip_set")) {
      ShowClipSet(asset);
    } else if (Is(asset, "group")) {
      cast_.unavailable = "A group only loads its members together. Select one of them.";
    } else {
      if (Is(asset, "mask")) cast_.mask = asset;
      ShowItsBody(asset);
    }
  }

  void ShowTransformation(uint32_t asset) {
    cast_.transformation = asset;
    std::map<std::string_view, bool> known;  // Many bodies have the same joints.
    const auto fits = [&](uint32_t body) {
      const std::span<const std::string> tree = snapshot_.Export(body, "tree");
      if (tree.empty()) return false;
      const auto [verdict, is_new] = known.try_emplace(tree[0]);
      if (is_new) {
        verdict->second = packer::transformations::FindMisfits(
                              snapshot_.SummaryOf(asset).exports,
                              packer::ImportJointTree(snapshot_.SummaryOf(body).exports), "")
                              .empty();
      }
      return verdict->second;
    };
    const std::vector<uint32_t> users = UsersOf({asset});
    ChooseBody(fits,
               snapshot_.Follow(asset, "skeleton").value_or(users.empty() ? asset : users[0]));
    if (!cast_.body) return;
    OfferControllers(ChannelsOf(*cast_.body), *cast_.body);
    PlayOneNamed({"idle", "walk"});
  }

  // It changes only what a controller plays, so those that play its clips come first.
  void ShowClipSet(uint32_t asset) {
    const std::vector<uint32_t>& clips = snapshot_.OriginOf(asset).named;
    if (clips.empty()) {
      cast_.unavailable = "It replaces no clip yet.";
      return;
    }
    cast_.clip_set = asset;
    cast_.controllers = UsersOf({clips.begin(), clips.end()});
    cast_.controllers.insert(cast_.controllers.end(), clips.begin(), clips.end());
    std::erase_if(cast_.controllers, [&](uint32_t other) { return !Is(other, "controller"); });
    cast_.controller =
        Wished(request_.controller, cast_.controllers).value_or(cast_.controllers[0]);
    ChooseBody(HasChannels(ChannelsOf(*cast_.controller)), *cast_.controller);
  }

  // For a mask, a part of a source, or a type of another module's.
  void ShowItsBody(uint32_t asset) {
    std::optional<uint32_t> sample;
    if (!ChannelsOf(asset).empty()) sample = asset;
    for (const uint32_t used : snapshot_.UsesOf(asset)) {
      if (!sample && !ChannelsOf(used).empty()) sample = used;
    }
    const std::string& source = snapshot_.SourceOf(asset);
    if (!sample && !source.empty()) sample = snapshot_.graph.Find(source + "/skeleton");
    if (!sample) {
      cast_.unavailable = "An asset of type " + Quoted(snapshot_.graph.assets[asset].type->name) +
                          " that names no skeleton, character or clip has nothing to show in 3-D.";
      return;
    }
    ChooseBody(HasChannels(ChannelsOf(*sample)), *sample);
    if (cast_.body) OfferControllers(ChannelsOf(*sample), *cast_.body);
  }

  std::span<const std::string> ChannelsOf(uint32_t asset) const {
    return snapshot_.Export(asset, "channels");
  }

  // What has no channels, as a bare slot, fits any.
  Test HasChannels(std::span<const std::string> wanted) const {
    return [this, wanted](uint32_t asset) {
      return wanted.empty() || std::ranges::equal(ChannelsOf(asset), wanted);
    };
  }

  void ChooseBody(const Test& fits, uint32_t near) {
    cast_.bodies =
        Nearest([&](uint32_t asset) { return snapshot_.IsBody(asset) && fits(asset); }, near);
    if (cast_.bodies.empty()) return;
    cast_.body = Wished(request_.body, cast_.bodies).value_or(cast_.bodies[0]);
  }

  void OfferControllers(std::span<const std::string> channels, uint32_t near) {
    const Test has_channels = HasChannels(channels);
    const auto fits = [&](uint32_t asset) {
      return Is(asset, "controller") && has_channels(asset) &&
             std::ranges::count(snapshot_.Export(asset, "traits"), "additive") == 0;
    };
    cast_.controllers = Nearest(fits, near);
    cast_.controller = Wished(request_.controller, cast_.controllers);
  }

  // Of the names with the first of these words, the shortest is the plainest.
  void PlayOneNamed(std::initializer_list<std::string_view> words) {
    if (cast_.controller || cast_.controllers.empty()) return;
    cast_.controller = std::ranges::min(cast_.controllers, {}, [&](uint32_t asset) {
      const std::string& path = snapshot_.PathOf(asset);
      const auto word = std::ranges::find_if(words, [&](auto one) { return Mentions(path, one); });
      return std::pair(word, word == words.end() ? 0 : path.size());
    });
  }

  std::optional<uint32_t> Wished(const std::string& path, std::span<const uint32_t> choices) const {
    const std::optional<uint32_t> asset = snapshot_.graph.Find(path);
    return asset && std::ranges::count(choices, *asset) > 0 ? asset : std::nullopt;
  }

  std::vector<uint32_t> UsersOf(const std::set<uint32_t>& assets) const {
    std::vector<uint32_t> users;
    for (uint32_t user = 0; user < snapshot_.graph.assets.size(); ++user) {
      const auto is_wanted = [&](uint32_t used) { return assets.contains(used); };
      if (snapshot_.HasCompiled(user) &&
          std::ranges::any_of(snapshot_.graph.assets[user].references, is_wanted)) {
        users.push_back(user);
      }
    }
    return users;
  }

  // The origins of an asset and of all that it uses.
  std::set<uint32_t> OriginsBehind(uint32_t asset) const {
    std::set<uint32_t> origins, seen = {asset};
    for (std::vector<uint32_t> open = {asset}; !open.empty();) {
      const uint32_t next = open.back();
      open.pop_back();
      origins.insert(snapshot_.graph.assets[next].origin);
      for (const uint32_t used : snapshot_.UsesOf(next)) {
        if (seen.insert(used).second) open.push_back(used);
      }
    }
    return origins;
  }

  // Characters come first, then those of the sources behind `near`, then those beside it.
  std::vector<uint32_t> Nearest(const Test& fits, uint32_t near) const {
    const std::set<uint32_t> origins = OriginsBehind(near);
    const std::string& start = snapshot_.PathOf(near);
    std::vector<std::tuple<bool, bool, ptrdiff_t, uint32_t>> ranked;
    for (uint32_t asset = 0; asset < snapshot_.graph.assets.size(); ++asset) {
      if (!snapshot_.HasCompiled(asset) || !fits(asset)) continue;
      const packer::AssetNode& node = snapshot_.graph.assets[asset];
      ranked.emplace_back(!Is(asset, "character"), !origins.contains(node.origin),
                          start.end() - std::ranges::mismatch(start, node.path).in1, asset);
    }
    std::vector<uint32_t> nearest(std::min(ranked.size(), kMostChoices));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(nearest));
    for (size_t i = 0; i < nearest.size(); ++i) nearest[i] = std::get<uint32_t>(ranked[i]);
    return nearest;
  }

  const Snapshot& snapshot_;
  const PreviewRequest& request_;
  Cast cast_;
};

}  // namespace

std::vector<uint32_t> Cast::Members() const {
  std::vector<uint32_t> members;
  for (const auto& member : {scene, body, controller, transformation, retargeter, clip_set, mask}) {
    if (member) members.push_back(*member);
  }
  return members;
}

Cast ChooseCast(const Snapshot& snapshot, const PreviewRequest& request) {
  return Caster(snapshot, request).Run();
}

}  // namespace sinew::studio::catalog
