// What a game reads.

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/io/archive.h"
#include "sinew/base/io/memory_stream.h"
#include "sinew/partitions/index.h"
#include "sinew/tests/fuzz/builds.h"
#include "sinew/tests/fuzz/game.h"
#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {
namespace {

// Removes 8 bytes from the front, which keeps the rest aligned.
uint64_t TakeWord(std::string_view& input) {
  uint64_t word = 0;
  for (int shift = 0; shift < 64; shift += 8) word |= uint64_t{TakeByte(input)} << shift;
  return word;
}

std::string Word(uint64_t word) {
  std::string bytes;
  for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(word >> shift);
  return bytes;
}

// partition: a whole file. The bytes in the place of its checksum decide how it is played.
// ---------

bool RunPartition(std::string_view input) {
  const std::string file = Resealed(input);
  Game game;
  if (!game.Load(file) && !(game.Load(Leg().partitions[0]) && game.Load(file))) return false;
  TakeWord(input);
  Dice dice(TakeWord(input));
  const std::vector<AssetId> ids = game.LoadedAssets();
  for (int i = 0; i < 3 && !ids.empty(); ++i) game.Play(Pick(ids, dice), dice);
  return true;
}

Inputs PartitionSeeds() {
  Inputs seeds;
  for (const Build* build : {&Leg(), &BigEndianLeg(), &Zoo()}) {
    seeds.insert(seeds.end(), build->partitions.begin(), build->partitions.end());
  }
  return seeds;
}

// asset: an id, a word for the dice, and new bytes for that asset of a sound partition.
// ------------
//
// Most changes of a whole partition miss what is then played. Here each hits.

struct Original {
  const Build* build;
  size_t partition;
  StoredAsset stored;
  std::string_view bytes;
  std::vector<AssetId> users;  // Also by way of others.
};

const std::map<AssetId, Original>& Originals() {
  static const auto originals = [] {
    std::map<AssetId, Original> all;
    for (const Build* build : {&Duel(), &Leg(), &Zoo()}) {
      std::vector<Original> assets;
      for (size_t i = 0; i < build->partitions.size(); ++i) {
        const std::string_view file = build->partitions[i];
        for (const StoredAsset& stored : AssetsIn(build->partitions[i])) {
          assets.push_back({build, i, stored, file.substr(stored.at, stored.size)});
        }
      }
      // Users come after what they use.
      for (auto asset = assets.rbegin(); asset != assets.rend(); ++asset) {
        std::set<AssetId> users;
        for (auto later = asset.base(); later != assets.end(); ++later) {
          if (later->bytes.find(Word(asset->stored.id)) == std::string_view::npos) continue;
          users.insert(later->stored.id);
          users.insert(later->users.begin(), later->users.end());
        }
        asset->users.assign(users.begin(), users.end());
        all.emplace(asset->stored.id, *asset);
      }
    }
    return all;
  }();
  return originals;
}

bool RunAsset(std::string_view input) {
  const auto found = Originals().find(TakeWord(input));
  if (found == Originals().end()) return false;
  const auto& [id, original] = *found;
  Dice dice(TakeWord(input));
  Game game;
  for (size_t i = 0; i < original.build->partitions.size(); ++i) {
    const std::string& file = original.build->partitions[i];
    if (!game.Load(i == original.partition ? WithAsset(file, original.stored, input) : file)) {
      return false;
    }
  }
  game.Play(original.users.empty() || dice.OneIn(2) ? id : Pick(original.users, dice), dice);
  return true;
}

Inputs AssetSeeds() {
  Inputs seeds;
  std::set<std::string> types;
  for (const auto& [id, original] : Originals()) {
    for (uint64_t roll = 0; roll < 2; ++roll) {
      seeds.push_back((Word(id) + Word(id + roll)).append(original.bytes));
    }
    types.insert(original.stored.type);
  }
  for (const RuntimeModule module : {CoreTypes(), StandardTypes()}) {
    for (const AssetType* type : module) {
      Require(types.contains(type->name), std::string("a seed has the type ") + type->name);
    }
  }
  return seeds;
}

// index: the file, which then loads the leg's partitions, and reloads them.
// ------------------------

// Whatever name the index gives, it gets the file of that size.
class LegFiles final : public PartitionFiles {
 public:
  Stream* Open(const PartitionInfo& info) override {
    const Inputs& files = Leg().partitions;
    return &stream_.emplace(BytesOf(files[info.size == files[0].size() ? 0 : 1]));
  }

 private:
  std::optional<ReadOnlyMemoryStream> stream_;
};

bool RunIndex(std::string_view input) {
  Game game;
  Index index(game.allocator());
  ReadOnlyMemoryStream unsealed(BytesOf(input));
  static_cast<void>(index.Load(unsealed));

  const std::string file = Resealed(input);
  ReadOnlyMemoryStream stream(BytesOf(file));
  const bool is_taken = index.Load(BytesOf(file)).ok();
  Require(index.Load(stream).ok() == is_taken, "a stream and memory give the same index");
  if (!is_taken) return false;

  LegFiles files;
  for (const PartitionInfo& info : index.partitions()) {
    Require(info.parent == kNoPartition || index.Find(info.parent) < &info, "a parent comes first");
    uint64_t bytes = 0;
    if (game.loader().MemoryNeeded(info, &bytes).ok()) {
      Require(bytes >= info.size, "a partition needs room for its file");
    }
    static_cast<void>(game.loader().Load(info, *files.Open(info)));
  }

  Game running;
  for (const std::string& partition : BigEndianLeg().partitions) running.Load(partition);
  static_cast<void>(running.loader().Reload(index, files));
  Dice dice(0);
  running.Play(HashName("show"), dice);
  return true;
}

Inputs IndexSeeds() { return {Leg().index, BigEndianLeg().index, Zoo().index}; }

// snapshot: a word for the dice, and the start of a snapshot of an actor or a stage.
// ---------------

constexpr AssetId kDetails[] = {HashName("coarse")};
constexpr AssetId kLimbs[] = {HashName("reach"), HashName("point"), HashName("tails"),
                              HashName("doll")};
constexpr AssetId kBody[] = {HashName("plant"), HashName("watch"), HashName("strain"),
                             HashName("mood")};

// An actor with those options or, with no body, a stage of the scene that is their `controller`.
struct Subject {
  const Build& (*build)();
  BlueprintOptions options;
};

const Subject kSubjects[] = {
    {Zoo, {.body = HashName("walk/skeleton"), .controller = HashName("beast"), .sweeps = true}},
    {Zoo, {.controller = HashName("zoo")}},
    {Duel,
     {.body = HashName("character/character"),
      .controller = HashName("hero"),
      .details = kDetails,
      .transformations = kLimbs,
      .event_capacity = 4,
      .sweeps = true}},
    {Duel,
     {.body = HashName("character/skeleton"),
      .controller = HashName("gait"),
      .transformations = kBody,
      .event_capacity = 2,
      .sweeps = true}},
};

// Calls use(actor or stage, play), where play(dice) runs a few frames.
void Create(const Subject& subject, auto use) {
  static std::map<const Build*, Game> games;
  const auto [entry, is_new] = games.try_emplace(&subject.build());
  Game& game = entry->second;
  if (is_new) game.Load(subject.build().partitions[0]);

  if (subject.options.body == 0) {
    Stage stage(game.allocator(), game.loader());
    Require(stage.Open(subject.options.controller).ok(), "the scene opens");
    return use(stage, [&](Dice& dice) { game.Direct(stage, dice); });
  }
  Blueprint blueprint(game.allocator(), game.loader());
  Actor actor;
  Require(blueprint.Bind(subject.options).ok() && actor.Create(blueprint, game.allocator()).ok(),
          "the actor is made");
  use(actor, [&](Dice& dice) { game.Direct(actor, blueprint, subject.options, dice); });
}

std::vector<uint8_t> Saved(const auto& subject) {
  std::vector<uint8_t> snapshot(subject.snapshot_size());
  Require(subject.Save(snapshot).ok(), "a snapshot is made");
  return snapshot;
}

bool RunSnapshot(std::string_view input) {
  const uint64_t word = TakeWord(input);
  bool is_taken = false;
  Create(kSubjects[word % std::size(kSubjects)], [&](auto& subject, auto play) {
    const std::vector<uint8_t> before = Saved(subject);
    std::vector<uint8_t> snapshot(BytesOf(input).begin(), BytesOf(input).end());
    if (snapshot.size() < before.size()) {
      Require(!subject.Restore(snapshot).ok(), "a short snapshot is refused");
      snapshot.insert(snapshot.end(), before.begin() + std::ssize(snapshot), before.end());
    }
    is_taken = subject.Restore(snapshot).ok();
    if (!is_taken) return Require(Saved(subject) == before, "a refused snapshot changes nothing");
    Dice dice(word);
    play(dice);
  });
  return is_taken;
}

Inputs SnapshotSeeds() {
  constexpr size_t kStart = 2'048;  // It has the controllers' states, and no poses.
  Inputs seeds;
  for (uint64_t word = 0; word < 3 * std::size(kSubjects); ++word) {
    Create(kSubjects[word % std::size(kSubjects)], [&](auto& subject, auto play) {
      Dice dice(word);
      for (int take = 0; take < 8; ++take) play(dice);
      const std::string seed = Word(word) + TextOf(Saved(subject));
      seeds.insert(seeds.end(), {seed, seed.substr(0, kStart)});
    });
  }
  return seeds;
}

// archive: a byte that says what to read, then that, and so on.
// ------------------------------------

struct Node {
  static constexpr char kArchiveTag[] = "node";
  static constexpr uint32_t kArchiveVersion = 2;

  void Save(OutputArchive& archive) const { archive << flag << numbers << weight; }
  void Load(InputArchive& archive, uint32_t version) {
    archive >> flag >> numbers;
    if (version > 1) archive >> weight;
  }

  bool flag = true;
  int16_t numbers[3] = {1, -2, 3};
  float weight = 0.5f;
};

enum class Item : uint8_t { kOrder, kNumber, kNode, kOptionalNodes, kArray, kGap, kCount };

// Writes what it reads.
void Copy(InputArchive& in, OutputArchive& out) {
  while (in.ok() && in.remaining() > 0) {
    uint8_t item = 0;
    uint64_t number = 0;
    Node nodes[2];
    std::vector<uint32_t> array;
    in >> item;
    switch (static_cast<Item>(item % static_cast<uint8_t>(Item::kCount))) {
      case Item::kOrder:
        in.ReadByteOrder();
        break;
      case Item::kNumber:
        in >> number;
        break;
      case Item::kNode:
        in >> nodes[0];
        break;
      case Item::kOptionalNodes:
        if (in.TestTag<Node>()) in >> nodes;
        break;
      case Item::kArray:
        in >> item;
        array.resize(item);
        in.ReadArray(array.data(), array.size());
        break;
      default:
        in >> number;
        in.Skip(number);
    }
    out << number << nodes << in.status().code();
    out.WriteArray(array.data(), array.size());
  }
}

bool RunArchive(std::string_view input) {
  BudgetAllocator allocator;
  ReadOnlyMemoryStream stream(BytesOf(input));
  InputArchive from_memory(BytesOf(input)), from_stream(stream);
  MemoryStream first(allocator), second(allocator);
  OutputArchive first_out(first, ByteOrder::kBig), second_out(second, ByteOrder::kBig);
  Copy(from_memory, first_out);
  Copy(from_stream, second_out);
  Require(std::ranges::equal(first.bytes(), second.bytes()), "a stream reads as memory does");
  Require(from_memory.position() <= input.size(), "an archive stays inside its bytes");
  return from_memory.ok();
}

Inputs ArchiveSeeds() {
  Inputs seeds;
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    BudgetAllocator allocator;
    MemoryStream stream(allocator);
    OutputArchive out(stream, order);
    const uint32_t array[] = {1, 2, 3};
    out << Item::kOrder;
    out.WriteByteOrder();
    out << Item::kNumber << uint64_t{7} << Item::kNode << Node() << Item::kOptionalNodes << Node()
        << Node() << Item::kArray << uint8_t{3} << array << Item::kGap << uint64_t{4} << 1.5f
        << Item::kOptionalNodes;
    seeds.push_back(TextOf({stream.bytes().data(), stream.bytes().size()}));
  }
  return seeds;
}

constexpr Target kTargets[] = {
    {"partition", RunPartition, PartitionSeeds, 500},
    {"asset", RunAsset, AssetSeeds, 1'000},
    {"index", RunIndex, IndexSeeds, 500},
    {"snapshot", RunSnapshot, SnapshotSeeds, 500},
    {"archive", RunArchive, ArchiveSeeds, 500},
};

}  // namespace

std::span<const Target> Targets() { return kTargets; }

}  // namespace sinew::fuzz
