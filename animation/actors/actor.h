#ifndef SINEW_ANIMATION_ACTORS_ACTOR_H_
#define SINEW_ANIMATION_ACTORS_ACTOR_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/assets/controller.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/event.h"
#include "sinew/animation/ground.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/pose.h"
#include "sinew/animation/root_motion.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/box.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/asset_id.h"

namespace sinew {

namespace internal {
struct ActorBlock;
}

struct MachineState {
  NameHash name = 0;  // The state that the machine is in, or is fading to.
  Ticks time = 0;     // Since it was entered.
  float weight = 1;   // How far it has faded in, from 0 to 1.
};

struct SlotOptions {
  Ticks fade_in = -1, fade_out = -1;  // Up to 18 days. Below 0 for the slot's own.
  float speed = 1;                    // From 0.001 to 1,000.
  bool holds = false;                 // Keeps the last pose until Stop().
};

struct ActorMesh {
  const Mesh* mesh = nullptr;  // Null for an attached one that is not loaded.
  bool is_visible = false;
};

// One body of a ragdoll, in the world.
struct BodyMotion {
  Location location;
  Float3 velocity;          // In m/s.
  Float3 angular_velocity;  // Along its axis, in radians a second.
};

// One playing character. Only Create() and Refresh() allocate. Any thread may use any actor, one
// thread at a time, while nothing changes its blueprint or the loader.
//
// Before Create(), and when its assets are unloaded or await a Refresh(), an actor does nothing:
// calls that need them say why.
//
// `scratch` is Blueprint::scratch_size() of the calling thread's own memory. Where a call takes the
// id of a state machine, a slot or another controller, it means its first use in the graph. A joint
// that is an `int` is the skeleton's index. A Location is in the world, and lengths are in metres.
class Actor {
 public:
  Actor() = default;
  Actor(Actor&& other) noexcept;
  Actor& operator=(Actor&& other) noexcept;
  ~Actor() { Destroy(); }

  // Makes one allocation. The allocator must outlive the actor. `seed` decides its random choices.
  Status Create(const Blueprint& blueprint, Allocator& allocator, uint64_t seed = 0);
  void Destroy();

  // After Blueprint::Refresh(). If the state's layout has changed, the controllers start again, and
  // the actor keeps its location, parameters, clip set, detail, and what meshes it shows.
  Status Refresh();
  Status status() const;

  // A frame ---------------------------------------------------------------------------------------

  // Advance(), Move() by the root motion, and UpdatePose().
  Status Update(Ticks step, Span<PoseStorage> scratch);

  // Moves time, transitions, events and root motion on by a step from 0 to 18 days. It makes no
  // pose, so a server can stop here. It leaves the actor where it is.
  Status Advance(Ticks step);

  // What the last step gave. Events are in order of time.
  RootMotion root_motion() const;
  Span<const Event> events() const;
  uint32_t lost_events() const;  // Those that had no room. The end of one that began only waits.

  Status Move(const RootMotion& motion);

  // Evaluate() and Correct(), if a pose is due.
  Status UpdatePose(Span<PoseStorage> scratch);

  // Makes the local pose, at the start of the scratch memory. The game may change it.
  Status Evaluate(Span<PoseStorage> scratch, Pose* pose);

  // What the transformations want to know of the ground. The game writes its answers here, for as
  // many actors at once as it likes. Correct() uses them and then asks anew, so answers are a frame
  // old, unless Ask() comes between Evaluate() and the answering.
  Span<GroundQuery> ground_queries();
  Status Ask(ConstPose pose);

  // Runs the transformations on the pose, and makes the model of it.
  Status Correct(Pose pose, Span<PoseStorage> scratch);
  // Only makes the model: with no transformations, or of a pose that the game has changed since.
  Status ToModel(ConstPose pose);

  // Parameters ------------------------------------------------------------------------------------

  // They start at 0, and a flag is 0 or 1. One that is not finite is refused, and so keeps its
  // value; others are clamped to 1e9 either way.
  Status SetParameter(NameHash name, float value);
  Status SetParameter(NameHash name, Float3 value);
  Float3 GetParameter(NameHash name) const;  // A number is in x. Zero if there is none.

  // Lasts for the next step, or for a transition's `buffer`, unless a transition uses it first.
  Status Trigger(NameHash name);

  // Controllers -----------------------------------------------------------------------------------

  Status GetState(AssetId machine, MachineState* state);
  // Enters a state from its start, whatever the transitions say. Any fade is up to 18 days.
  Status ForceState(AssetId machine, NameHash state, Ticks fade = 0);

  Status GetProgress(AssetId controller, Progress* progress);
  // Jumps to a time from 0 to 18 days after the start, with no events and no root motion. For a
  // state machine, that is a time in its present state.
  Status SetTime(AssetId controller, Ticks time);

  // Plays any loaded controller in a slot, in place of what is playing there. Its end comes as an
  // event, kFinished or kStopped.
  Status Play(AssetId slot, AssetId controller, const SlotOptions& options = {});
  Status Stop(AssetId slot, Ticks fade = -1);  // Below 0 for the fade out that Play() set.
  AssetId Playing(AssetId slot);               // 0 for nothing.

  // Replaces clips of the graph, or with 0 restores them. While the set or one of its clips is not
  // loaded, the graph's own plays.
  Status SetClipSet(AssetId clip_set, Ticks fade = 0);

  // A user channel, blended as the pose is. A clip that lacks it counts as zero, or as no rotation.
  Status GetUserChannel(NameHash name, Float4* value);

  // Place -----------------------------------------------------------------------------------------

  Location location() const;
  // For a game that moves the actor itself.
  Status SetLocation(const Location& location);
  // For a platform that it stands on, or a shift of the world's origin. Springs, planted feet, the
  // ground's answers and a warp's target all go along, and no sweep spans the move.
  Status Carry(const Location& location);
  // The same, but it also ends a warp, and forgets the ground.
  Status Teleport(const Location& location);

  // The root motion of the next `time`, if no parameter changes meanwhile.
  Status Predict(Ticks time, Span<PoseStorage> scratch, RootMotion* motion);

  // Bends the root motion of the next `time`, so that it ends on the target. For a target that
  // moves, call it again. A time of 0 ends the warp.
  Status Warp(const Location& target, Ticks time, Span<PoseStorage> scratch);

  // A joint's matrix in the world, from 0 to the whole of the last step after that step's start.
  // It needs BlueprintOptions::sweeps, and comes before any call that changes the controllers.
  Status SampleJoint(int joint, Ticks time, Span<PoseStorage> scratch, Matrix* world);

  // Ragdolls --------------------------------------------------------------------------------------

  // `ragdoll` is one of the blueprint's transformations, and `bodies` has an entry for each of its
  // bodies, in the project's order.

  size_t GetBodyCount(AssetId ragdoll);  // 0 if there is no such ragdoll.

  // Where the last pose had the bodies, and how fast they came there, to start a simulation.
  // Velocities leave out Carry() and Teleport().
  Status GetBodies(AssetId ragdoll, Span<BodyMotion> bodies);
  // Where the game's engine has put them. They stay there in the world until the next call, for
  // the ragdoll's weight to blend to or from. Only Carry() and Teleport() take them along.
  Status SetBodies(AssetId ragdoll, Span<const Location> bodies);

  // Detail ----------------------------------------------------------------------------------------

  // Level 0 has every joint. At the others, the joints left out are put at rest, and only when
  // something asks for them. Update() makes a pose every `interval` steps, from 1 to 1,000, in
  // turns that the seeds spread out. Neither changes events or root motion.
  Status SetDetail(int level, int interval = 1);
  bool is_pose_due() const;

  // Results, as of the last model ----------------------------------------------------------------

  // A matrix for each joint, in model space. Empty if status() is not ok.
  Span<const Matrix> model();
  Status GetJoint(int joint, Matrix* model);
  // A float or weight channel, such as a morph target's. Zero if there is none.
  float GetValue(NameHash channel);
  // In model space: round the visible meshes, or with none, round the joints.
  Box Bounds();

  // Looks -----------------------------------------------------------------------------------------

  // Along the joint's own axes. It multiplies the character's scale, and children inherit it.
  Status SetJointScale(int joint, Float3 scale);

  // The character's meshes, and then the attached ones, with the newest last.
  int mesh_count() const;
  ActorMesh mesh(int index);  // Empty unless `index` is from 0 up to mesh_count().
  // By Mesh::name().
  Status ShowMesh(NameHash name, bool is_visible);

  // Adds any loaded mesh. With a joint's name, it is held rigidly at `offset`, in that joint's
  // space. With 0, it is skinned to the joints that it names. Several joints may hold one mesh, and
  // attaching it to the same one again changes the offset.
  Status Attach(AssetId mesh, NameHash joint = 0, const Transform& offset = {});
  // From that joint, or with 0 from wherever it is.
  Status Detach(AssetId mesh, NameHash joint = 0);

  // These draw one of mesh(), by its index. The first writes a matrix for each of its
  // joint_names(), from its space to model space, and never reads `output`. The second writes a
  // weight for each of its morph_channels(), which is 0 if the skeleton lacks that channel.
  Status MakePalette(int mesh, Span<float> output, const PaletteFormat& format = {});
  Status GetMorphWeights(int mesh, Span<float> weights);

  // Snapshots -------------------------------------------------------------------------------------

  // All that decides later steps and poses. A snapshot's memory is aligned to 8 bytes. Another
  // layout is kMismatch. Restoring leaves model() as it is until the next pose.
  size_t snapshot_size() const;
  Status Save(Span<uint8_t> snapshot) const;
  Status Restore(Span<const uint8_t> snapshot);

 private:
  friend struct internal::ActorBlock;

  internal::ActorBlock* block_ = nullptr;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ACTORS_ACTOR_H_
