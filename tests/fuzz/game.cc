#include "sinew/tests/fuzz/game.h"

#include <algorithm>
#include <cstring>
#include <new>

#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/assets/texture.h"
#include "sinew/animation/assets/transformation.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/hash/checksum.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/director.h"
#include "sinew/platform/conformance/internal/take.h"

namespace sinew::fuzz {
namespace {

using conformance::Recorder;
using conformance::RollStep;

constexpr int kFrames = 6;

void MayFail(Status) {}

// Reads every byte, for a sanitizer to see.
template <typename T>
void Touch(Span<const T> items) {
  static_cast<void>(Checksum(items.data(), items.size_bytes()));
}
void Touch(const char* text) { Touch(Span<const char>(text, std::strlen(text))); }

void Touch(const Texture& texture) {
  Touch(texture.mime_type());
  Touch(texture.bytes());
}

void Touch(const Mesh& mesh) {
  for (int i = 0; i < mesh.part_count(); ++i) {
    const MeshPart part = mesh.part(i);
    Touch(part.uvs);
    Touch(part.material.name);
    if (part.material.texture != nullptr) Touch(*part.material.texture);
    for (const uint32_t index : part.indices) {
      Require(index < part.positions.size(), "a triangle's corners are vertices");
    }
  }
}

void Touch(const Channels& channels) {
  for (int i = 0; i < channels.count(); ++i) {
    Require(channels.Find(channels.name(i)) == i, "a channel is found by its name");
  }
}

// A game may look an event's kind up in a table, and its text up in its clip.
void TouchEvents(const Actor& actor, const Loader& loader) {
  for (const Event& event : actor.events()) {
    Require(event.kind <= EventKind::kStopped, "an event is of a known kind");
    const auto* clip = loader.Find<Animation>(event.clip);
    if (clip != nullptr) Touch(clip->event(static_cast<int>(event.index)).text);
  }
}

// Null if none passes the test.
template <typename Asset>
const Asset* PickAsset(const Loader& loader, Dice& dice, auto test, AssetId* id = nullptr) {
  const Asset* picked = nullptr;
  int seen = 0;
  loader.ForEach<Asset>([&](AssetId its_id, const Asset& asset) {
    if (!test(asset) || !dice.OneIn(++seen)) return;
    picked = &asset;
    if (id != nullptr) *id = its_id;
  });
  return picked;
}

template <typename Asset>
AssetId PickId(const Loader& loader, Dice& dice, auto test) {
  AssetId id = 0;
  PickAsset<Asset>(loader, dice, test, &id);
  return id;
}

template <typename... Types>
std::vector<AssetId> IdsOf(const Loader& loader) {
  std::vector<AssetId> ids;
  (loader.ForEach<Types>([&](AssetId id, const Types&) { ids.push_back(id); }), ...);
  return ids;
}

auto Shaped(const PoseShape& shape) {
  return [shape](const auto& asset) { return asset.pose_shape() == shape; };
}

}  // namespace

std::string Resealed(std::string_view file) {
  using internal::FileHeader;
  constexpr size_t kOrderAt = 7, kChecksumAt = 8, kSizeAt = FileHeader::kChecksumStart;
  std::string sealed(file);
  if (sealed.size() < internal::StoredSize<FileHeader>()) return sealed;
  const auto store = [&](size_t at, uint64_t number) {
    if (sealed[kOrderAt] != static_cast<char>(kNativeByteOrder)) number = __builtin_bswap64(number);
    std::memcpy(&sealed[at], &number, sizeof number);
  };
  store(kSizeAt, sealed.size());
  store(kChecksumAt, Checksum(&sealed[kSizeAt], sealed.size() - kSizeAt));
  return sealed;
}

void* BudgetAllocator::Allocate(size_t size, size_t alignment) {
  constexpr size_t kBudget = 32 << 20;
  if (size > kBudget - used_) return nullptr;
  used_ += size;
  return operator new(size, std::align_val_t{alignment});
}

void BudgetAllocator::Free(void* block, size_t size, size_t alignment) {
  if (block == nullptr) return;
  used_ -= size;
  operator delete(block, std::align_val_t{alignment});
}

const TypeRegistry& AllTypes() {
  static const TypeRegistry types = [] {
    TypeRegistry all;
    Require(all.Add(CoreTypes()).ok() && all.Add(StandardTypes()).ok(), "the types register");
    return all;
  }();
  return types;
}

bool Game::Load(std::string_view partition) {
  const std::span<const uint8_t> bytes = BytesOf(partition);
  return loader_.Load(files_.emplace_back(bytes.begin(), bytes.end())).ok();
}

std::vector<AssetId> Game::LoadedAssets() const {
  return IdsOf<Channels, Skeleton, Controller, Mask, Group, Data, Texture, Mesh, Character,
               Transformation, Retargeter, internal::Scene>(loader_);
}

void Game::Play(AssetId id, Dice& dice) {
  if (const auto* data = loader_.Find<Data>(id)) Touch(data->bytes());
  if (const auto* group = loader_.Find<Group>(id)) Touch(group->members());
  if (const auto* texture = loader_.Find<Texture>(id)) Touch(*texture);
  if (const auto* mesh = loader_.Find<Mesh>(id)) Touch(*mesh);
  if (const auto* channels = loader_.Find<Channels>(id)) Touch(*channels);
  if (const auto* clip = loader_.Find<Animation>(id)) {
    for (int i = 0; i < clip->event_count(); ++i) Touch(clip->event(i).text);
    PlayJobs(clip, PickAsset<Skeleton>(loader_, dice, Shaped(clip->pose_shape())), nullptr, dice);
  }

  const auto* character = loader_.Find<Character>(id);
  if (const auto* skeleton = character ? &character->skeleton() : loader_.Find<Skeleton>(id)) {
    AssetId clip = 0;
    PlayJobs(PickAsset<Animation>(loader_, dice, Shaped(skeleton->pose_shape()), &clip), skeleton,
             character, dice);
    PlayActor({.body = id, .controller = clip}, dice);
  }
  if (const auto* retargeter = loader_.Find<Retargeter>(id)) {
    const AssetId clip = PickId<Animation>(loader_, dice, Shaped(retargeter->source_shape()));
    Recorder recorder;
    if (clip == 0) MayFail(conformance::CheckRetargeters(allocator_, loader_, recorder));
    PlayActor({.controller = clip, .retargeter = id}, dice);
  }
  if (loader_.Find<Controller>(id) != nullptr) PlayActor({.controller = id}, dice);
  if (loader_.Find<Mask>(id) != nullptr) PlayActor({.details = {&id, 1}}, dice);
  if (loader_.Find<Transformation>(id) != nullptr) {
    const AssetId clip = PickId<Animation>(loader_, dice, [](const Animation&) { return true; });
    PlayActor({.controller = clip, .transformations = {&id, 1}}, dice);
  }
  if (Stage stage(allocator_, loader_); stage.Open(id, dice.Bits()).ok()) Direct(stage, dice);
}

// The conformance program's checks run each job in all of its ways.
void Game::PlayJobs(const Animation* clip, const Skeleton* skeleton, const Character* character,
                    Dice& dice) {
  if (clip == nullptr || skeleton == nullptr) return;
  const PoseShape shape = skeleton->pose_shape();
  conformance::Frame frame = {allocator_, nullptr,
                              *skeleton,  character,
                              *clip,      *PickAsset<Animation>(loader_, dice, Shaped(shape))};
  std::vector<std::vector<PoseStorage>> memory;
  for (Pose* pose : {&frame.sampled, &frame.other_sampled, &frame.blended, &frame.spare}) {
    *pose = Pose(shape, memory.emplace_back(shape.storage_size()));
  }
  std::vector<Matrix> model(static_cast<size_t>(skeleton->joint_count()));
  frame.model = model;

  Recorder recorder;
  for (const Ticks time : {Ticks{0}, clip->duration(), dice.UpTo(clip->duration())}) {
    frame.time = time;
    if (!conformance::CheckSample(frame, dice, recorder).ok()) return;
  }
  frame.number = dice.Below(64);
  for (const auto& check : conformance::kChecks) MayFail(check.run(frame, dice, recorder));
}

// With no body, on the first that fits.
void Game::PlayActor(BlueprintOptions options, Dice& dice) {
  options.event_capacity = dice.OneIn(4) ? 1 : 16;
  options.sweeps = true;
  Blueprint blueprint(allocator_, loader_);
  const auto bind = [&](AssetId body, const auto&) {
    options.body = body;
    if (!blueprint.status().ok()) MayFail(blueprint.Bind(options));
  };
  if (options.body != 0) {
    MayFail(blueprint.Bind(options));
  } else {
    loader_.ForEach<Character>(bind);
    loader_.ForEach<Skeleton>(bind);
  }
  Actor actor;
  if (actor.Create(blueprint, allocator_, dice.Bits()).ok())
    Direct(actor, blueprint, options, dice);
}

void Game::Direct(Actor& actor, const Blueprint& blueprint, const BlueprintOptions& options,
                  Dice& dice) {
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  Vector<Matrix> palette(allocator_);
  Recorder recorder;
  TouchEvents(actor, loader_);
  for (int frame = 0; frame < kFrames; ++frame) {
    // The director is made for long takes, and seldom changes a parameter.
    for (const NameHash name : blueprint.parameters()) {
      if (dice.OneIn(3)) MayFail(actor.SetParameter(name, dice.Signed3() * 4));
    }
    if (dice.OneIn(3)) MayFail(actor.Advance(dice.UpTo(kTicksPerSecond)));
    MayFail(conformance::Director{loader_, blueprint, static_cast<int>(options.details.size()),
                                  actor, scratch, palette, Dice(dice.Bits()), recorder}
                .PlayFrame());
    TouchEvents(actor, loader_);
    Simulate(actor, options.transformations, scratch, dice);
  }
  std::vector<uint8_t> snapshot(actor.snapshot_size());
  Require(actor.Save(snapshot).ok(), "an actor can be saved");
  MayFail(actor.Restore(snapshot));
}

void Game::Direct(Stage& stage, Dice& dice) {
  std::vector<PoseStorage> scratch(stage.scratch_size());
  std::vector<Input> inputs;
  loader_.ForEach<internal::Scene>([&](AssetId, const internal::Scene& scene) {
    for (const auto& cue : scene.cues()) inputs.push_back({cue.name});
  });
  for (int frame = 0; frame < kFrames / 2; ++frame) {
    for (Input& input : inputs) input.value = dice.OneIn(2) ? 1 : dice.Signed();
    MayFail(stage.Update(inputs, RollStep(dice), scratch));
    for (Actor* actor : stage.actors()) {
      TouchEvents(*actor, loader_);
      Simulate(*actor, {}, scratch, dice);
    }
  }
}

// The part of the game's physics engine.
void Game::Simulate(Actor& actor, Span<const AssetId> transformations, Span<PoseStorage> scratch,
                    Dice& dice) {
  for (GroundQuery& query : actor.ground_queries()) {
    query.height = query.y + dice.Signed() / 4;
    query.normal = Float3{0, 2, 0} + dice.Signed3();
    query.has_ground = !dice.OneIn(8);
  }
  if (dice.OneIn(8)) MayFail(actor.Carry(Moved(actor.location(), {dice.Signed3(), 1})));
  if (Pose pose; dice.OneIn(8) && actor.Evaluate(scratch, &pose).ok()) {
    MayFail(actor.Ask(pose));
    MayFail(actor.Correct(pose, scratch));
  }
  for (const AssetId id : transformations) {
    BodyMotion motions[2];  // As many as the seeds' ragdoll has.
    if (!actor.GetBodies(id, motions).ok()) continue;
    const Location fallen[] = {motions[1].location, motions[0].location};
    MayFail(actor.SetBodies(id, fallen));
  }
}

}  // namespace sinew::fuzz
