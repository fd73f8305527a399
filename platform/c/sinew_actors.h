// Actors and scenes, for C. The rules of sinew.h hold here too.
//
// `scratch` is the calling thread's own memory, of any alignment. Where a call takes the id of a
// state machine, a slot or another controller, it means its first use in the actor's graph.

#ifndef SINEW_PLATFORM_C_SINEW_ACTORS_H_
#define SINEW_PLATFORM_C_SINEW_ACTORS_H_

// NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C.

#include "sinew.h"

#ifdef __cplusplus
extern "C" {
#endif

// Blueprints --------------------------------------------------------------------------------------

// A body and a controller, bound into a graph that any number of actors share. It must outlive
// them, and its loader must outlive it.
typedef struct sinew_blueprint sinew_blueprint;

typedef struct sinew_blueprint_options {
  size_t size;
  sinew_name body;               // A character, or for an actor with no mesh a skeleton.
  sinew_name controller;         // A clip or any other controller. With 0, actors rest.
  const sinew_name* parameters;  // Any that the game wants beside the controller's.
  size_t parameter_count;
  // The masks of levels of detail 1, 2 and so on. A level keeps the joints that have a weight.
  const sinew_name* details;
  size_t detail_count;
  const sinew_name* transformations;  // Up to 64, in the order in which they run.
  size_t transformation_count;
  sinew_name retargeter;         // With one, the controller has the channels of its source.
  uint32_t event_capacity;       // How many events one step can report, up to 4,096. 0 means 16.
  uint32_t attachment_capacity;  // How many meshes can be attached, up to 4,096. 0 means 4.
  bool sweeps;                   // Allows sinew_actor_sample_joint(), at some cost in each step.
} sinew_blueprint_options;

SINEW_API sinew_status sinew_blueprint_create(const sinew_allocator* allocator,
                                              const sinew_loader* loader,
                                              const sinew_blueprint_options* options,
                                              sinew_blueprint** blueprint, sinew_error* error);
SINEW_API void sinew_blueprint_destroy(sinew_blueprint* blueprint);

// Both bind again, and allocate: with other options, or after a hot reload. Then refresh the
// actors.
SINEW_API sinew_status sinew_blueprint_bind(sinew_blueprint* blueprint,
                                            const sinew_blueprint_options* options,
                                            sinew_error* error);
SINEW_API sinew_status sinew_blueprint_refresh(sinew_blueprint* blueprint, sinew_error* error);
// SINEW_NOT_FOUND if an asset of it is unloaded; SINEW_FAILED_PRECONDITION if it needs refreshing.
SINEW_API sinew_status sinew_blueprint_status(const sinew_blueprint* blueprint, sinew_error* error);

// Null unless its status is SINEW_OK. A skeleton has no character.
SINEW_API const sinew_skeleton* sinew_blueprint_skeleton(const sinew_blueprint* blueprint);
SINEW_API const sinew_character* sinew_blueprint_character(const sinew_blueprint* blueprint);
// In rising order.
SINEW_API size_t sinew_blueprint_parameter_count(const sinew_blueprint* blueprint);
SINEW_API const sinew_name* sinew_blueprint_parameters(const sinew_blueprint* blueprint);
// The bytes of scratch that a thread needs for one of its actors at a time. Binding changes it.
SINEW_API size_t sinew_blueprint_scratch_size(const sinew_blueprint* blueprint);

// Actors ------------------------------------------------------------------------------------------

// One playing character. Any thread may use any actor, one thread at a time, while nothing changes
// its blueprint or the loader. While its status is not SINEW_OK, it does nothing.
typedef struct sinew_actor sinew_actor;

// `seed` decides its random choices.
SINEW_API sinew_status sinew_actor_create(const sinew_allocator* allocator,
                                          const sinew_blueprint* blueprint, uint64_t seed,
                                          sinew_actor** actor, sinew_error* error);
// Never for one of a stage.
SINEW_API void sinew_actor_destroy(sinew_actor* actor);

// Follows its blueprint, and allocates. If the state's layout has changed, the controllers start
// again, and the actor keeps its location, parameters, clip set, detail and meshes.
SINEW_API sinew_status sinew_actor_refresh(sinew_actor* actor, sinew_error* error);
SINEW_API sinew_status sinew_actor_status(const sinew_actor* actor, sinew_error* error);

// An actor's frame --------------------------------------------------------------------------------

// The next three in one. It moves by the root motion.
SINEW_API sinew_status sinew_actor_update(sinew_actor* actor, sinew_ticks step, void* scratch,
                                          size_t scratch_size, sinew_error* error);

// Moves time, transitions, events and root motion on by a step from 0 to 18 days. It makes no pose,
// so a server can stop here. It leaves the actor where it is.
SINEW_API sinew_status sinew_actor_advance(sinew_actor* actor, sinew_ticks step,
                                           sinew_error* error);
SINEW_API sinew_status sinew_actor_move(sinew_actor* actor, const sinew_root_motion* motion,
                                        sinew_error* error);
// Evaluates and corrects, if a pose is due.
SINEW_API sinew_status sinew_actor_update_pose(sinew_actor* actor, void* scratch,
                                               size_t scratch_size, sinew_error* error);

// The local pose lasts until the scratch is used again. The game may change it.
SINEW_API sinew_status sinew_actor_evaluate(sinew_actor* actor, void* scratch, size_t scratch_size,
                                            sinew_pose** pose, sinew_error* error);
// Makes the model with no transformations. sinew_actor_correct() runs them too.
SINEW_API sinew_status sinew_actor_to_model(sinew_actor* actor, const sinew_pose* pose,
                                            sinew_error* error);

// What the last step gave. Events are in order of time.
SINEW_API sinew_status sinew_actor_get_root_motion(const sinew_actor* actor,
                                                   sinew_root_motion* motion, sinew_error* error);
SINEW_API int32_t sinew_actor_event_count(const sinew_actor* actor);
SINEW_API sinew_status sinew_actor_get_event(const sinew_actor* actor, int32_t index,
                                             sinew_event* event, sinew_error* error);
// Those that had no room. The end of one that began only waits.
SINEW_API size_t sinew_actor_lost_events(const sinew_actor* actor);

// Level 0 has every joint. Updating makes a pose every `interval` steps, from 1 to 1,000, in turns
// that the seeds spread out. Neither changes events or root motion.
SINEW_API sinew_status sinew_actor_set_detail(sinew_actor* actor, int32_t level, int32_t interval,
                                              sinew_error* error);
SINEW_API bool sinew_actor_is_pose_due(const sinew_actor* actor);

// Updates one part of a crowd. Run each part once, on any threads and in any order: no result
// depends on how the work is shared. An actor that fails holds up no other.
typedef struct sinew_crowd_job {
  size_t size;
  sinew_actor* const* actors;
  size_t actor_count;
  void* scratch;  // Enough for any of the actors.
  size_t scratch_size;
  size_t part;        // From 0 up to `part_count`.
  size_t part_count;  // 0 means 1.
  sinew_ticks step;
} sinew_crowd_job;

SINEW_API sinew_status sinew_update_crowd(const sinew_crowd_job* job, sinew_error* error);

// An actor's parameters and controllers -----------------------------------------------------------

// They start at 0, and a flag is 0 or 1. One that is not finite is refused, and so keeps its value;
// others are clamped to 1e9 either way.
SINEW_API sinew_status sinew_actor_set_parameter(sinew_actor* actor, sinew_name name, float value,
                                                 sinew_error* error);
SINEW_API sinew_status sinew_actor_set_vector_parameter(sinew_actor* actor, sinew_name name,
                                                        const sinew_float3* value,
                                                        sinew_error* error);
// A number is in x. Zero if there is none.
SINEW_API sinew_status sinew_actor_get_parameter(const sinew_actor* actor, sinew_name name,
                                                 sinew_float3* value, sinew_error* error);
// Lasts for the next step, or as long as a transition's `buffer` says, until a transition uses it.
SINEW_API sinew_status sinew_actor_trigger(sinew_actor* actor, sinew_name name, sinew_error* error);

typedef struct sinew_machine_state {
  size_t size;
  sinew_name name;   // The state that the machine is in, or is fading to.
  sinew_ticks time;  // Since it was entered.
  float weight;      // How far it has faded in, from 0 to 1.
} sinew_machine_state;

SINEW_API sinew_status sinew_actor_get_state(sinew_actor* actor, sinew_name machine,
                                             sinew_machine_state* state, sinew_error* error);
// Enters a state from its start, whatever the transitions say.
SINEW_API sinew_status sinew_actor_force_state(sinew_actor* actor, sinew_name machine,
                                               sinew_name state, sinew_ticks fade,
                                               sinew_error* error);

#define SINEW_ENDLESS (1LL << 61)

// How far a controller has come, in its own time.
typedef struct sinew_progress {
  size_t size;
  sinew_ticks time;      // It runs on through the laps of a loop.
  sinew_ticks duration;  // Of one pass, at the present parameters. It may be SINEW_ENDLESS.
  bool loops;
} sinew_progress;

SINEW_API sinew_status sinew_actor_get_progress(sinew_actor* actor, sinew_name controller,
                                                sinew_progress* progress, sinew_error* error);
// Jumps to a time from 0 to 18 days after the start, with no events and no root motion. For a state
// machine, that is a time in its present state.
SINEW_API sinew_status sinew_actor_set_time(sinew_actor* actor, sinew_name controller,
                                            sinew_ticks time, sinew_error* error);

typedef struct sinew_slot_options {
  size_t size;
  const sinew_ticks* fade_in;  // Both are optional, and replace the slot's own.
  const sinew_ticks* fade_out;
  float speed;  // From 0.001 to 1,000. 0 means 1.
  bool holds;   // Keeps the last pose until it is stopped.
} sinew_slot_options;

// Plays any loaded controller in a slot, in place of what is playing there. Its end comes as an
// event. `options` is optional.
SINEW_API sinew_status sinew_actor_play(sinew_actor* actor, sinew_name slot, sinew_name controller,
                                        const sinew_slot_options* options, sinew_error* error);
// `fade` is optional, and replaces the fade out that sinew_actor_play() set.
SINEW_API sinew_status sinew_actor_stop(sinew_actor* actor, sinew_name slot,
                                        const sinew_ticks* fade, sinew_error* error);
// 0 for nothing.
SINEW_API sinew_name sinew_actor_playing(sinew_actor* actor, sinew_name slot);

// Replaces clips of the graph, or with 0 restores them. While the set or one of its clips is not
// loaded, the graph's own plays.
SINEW_API sinew_status sinew_actor_set_clip_set(sinew_actor* actor, sinew_name clip_set,
                                                sinew_ticks fade, sinew_error* error);

// Blended as the pose is. A clip that lacks it counts as zero, or as no rotation.
SINEW_API sinew_status sinew_actor_get_user_channel(sinew_actor* actor, sinew_name name,
                                                    sinew_float4* value, sinew_error* error);

// An actor's place --------------------------------------------------------------------------------

SINEW_API sinew_status sinew_actor_get_location(const sinew_actor* actor, sinew_location* location,
                                                sinew_error* error);
// For a game that moves the actor itself.
SINEW_API sinew_status sinew_actor_set_location(sinew_actor* actor, const sinew_location* location,
                                                sinew_error* error);
// The same, but springs and feet go along, a warp ends, the ground is forgotten, and no sweep spans
// the jump.
SINEW_API sinew_status sinew_actor_teleport(sinew_actor* actor, const sinew_location* location,
                                            sinew_error* error);

// The root motion of the next `time`, if no parameter changes meanwhile.
SINEW_API sinew_status sinew_actor_predict(sinew_actor* actor, sinew_ticks time, void* scratch,
                                           size_t scratch_size, sinew_root_motion* motion,
                                           sinew_error* error);
// Bends the root motion of the next `time`, so that it ends on the target. For a target that moves,
// call it again. A time of 0 ends the warp.
SINEW_API sinew_status sinew_actor_warp(sinew_actor* actor, const sinew_location* target,
                                        sinew_ticks time, void* scratch, size_t scratch_size,
                                        sinew_error* error);
// A joint's matrix in the world, from 0 to the whole of the last step after that step's start. It
// needs the blueprint's `sweeps`, and comes before any call that changes the controllers.
SINEW_API sinew_status sinew_actor_sample_joint(sinew_actor* actor, int32_t joint, sinew_ticks time,
                                                void* scratch, size_t scratch_size,
                                                sinew_matrix* world, sinew_error* error);

// An actor's looks. Results are those of its last pose. -------------------------------------------

// A matrix for each of the skeleton's joints, in model space. Null unless the status is SINEW_OK.
SINEW_API const sinew_matrix* sinew_actor_model(sinew_actor* actor);
SINEW_API sinew_status sinew_actor_get_joint(sinew_actor* actor, int32_t joint, sinew_matrix* model,
                                             sinew_error* error);
// A float or weight channel, such as a morph target's. Zero if there is none.
SINEW_API float sinew_actor_value(sinew_actor* actor, sinew_name channel);
// In model space: round the visible meshes, or with none, round the joints.
SINEW_API sinew_status sinew_actor_get_bounds(sinew_actor* actor, sinew_box* bounds,
                                              sinew_error* error);

// Multiplies the character's own scale for that joint. Children inherit it.
SINEW_API sinew_status sinew_actor_set_joint_scale(sinew_actor* actor, int32_t joint,
                                                   const sinew_float3* scale, sinew_error* error);

// The character's meshes, and then the attached ones, which are null while they are not loaded.
SINEW_API int32_t sinew_actor_mesh_count(const sinew_actor* actor);
SINEW_API const sinew_mesh* sinew_actor_mesh(sinew_actor* actor, int32_t mesh);
SINEW_API bool sinew_actor_is_mesh_visible(sinew_actor* actor, int32_t mesh);
// By its sinew_mesh_name().
SINEW_API sinew_status sinew_actor_show_mesh(sinew_actor* actor, sinew_name name, bool is_visible,
                                             sinew_error* error);

// Adds any loaded mesh, by its id. With a joint's name, it is held rigidly at the optional `offset`
// from that joint. With 0, it is skinned to the joints that it names. Several joints may hold one
// mesh, and attaching it to the same one again changes the offset.
SINEW_API sinew_status sinew_actor_attach(sinew_actor* actor, sinew_name mesh, sinew_name joint,
                                          const sinew_transform* offset, sinew_error* error);
// From that joint, or with 0 from wherever it is.
SINEW_API sinew_status sinew_actor_detach(sinew_actor* actor, sinew_name mesh, sinew_name joint,
                                          sinew_error* error);

// These draw one of its meshes, by its index. The first writes a matrix for each of the mesh's
// joints, from its space to model space, into `count` floats that it never reads. `format` is
// optional. The second writes a weight for each of the mesh's morph targets.
SINEW_API sinew_status sinew_actor_make_palette(sinew_actor* actor, int32_t mesh, float* output,
                                                size_t count, const sinew_palette_format* format,
                                                sinew_error* error);
SINEW_API sinew_status sinew_actor_get_morph_weights(sinew_actor* actor, int32_t mesh,
                                                     float* weights, size_t count,
                                                     sinew_error* error);

// An actor's snapshots ----------------------------------------------------------------------------

// All that decides later steps and poses, in memory that is aligned to 8 bytes. Another layout is
// SINEW_MISMATCH. Restoring leaves the model as it is until the next pose.
SINEW_API size_t sinew_actor_snapshot_size(const sinew_actor* actor);
SINEW_API sinew_status sinew_actor_save(const sinew_actor* actor, void* snapshot, size_t size,
                                        sinew_error* error);
SINEW_API sinew_status sinew_actor_restore(sinew_actor* actor, const void* snapshot, size_t size,
                                           sinew_error* error);

// Stages ------------------------------------------------------------------------------------------

// A scene being played: its actors, and the bindings that set their parameters. Its loader must
// outlive it.
typedef struct sinew_stage sinew_stage;

// `seed` varies all of the scene's chances and random choices.
SINEW_API sinew_status sinew_stage_create(const sinew_allocator* allocator,
                                          const sinew_loader* loader, sinew_name scene,
                                          uint64_t seed, sinew_stage** stage, sinew_error* error);
SINEW_API void sinew_stage_destroy(sinew_stage* stage);

// Call it after a hot reload. It allocates. Actors whose names are still in the scene go on, and
// others come and go. Pointers to its actors and blueprints end here.
SINEW_API sinew_status sinew_stage_refresh(sinew_stage* stage, sinew_error* error);

// Where one key, button or axis stands during a step. Those that are not listed are at 0.
typedef struct sinew_input {
  sinew_name control;  // The hash of a name such as "key.KeyW" or "gamepad.left_x".
  float value;         // A key is 0 or 1, and a stick from -1 to 1. Not finite counts as 0.
} sinew_input;

// Drives the stage, and then updates its actors as one crowd.
SINEW_API sinew_status sinew_stage_update(sinew_stage* stage, const sinew_input* inputs,
                                          size_t input_count, sinew_ticks step, void* scratch,
                                          size_t scratch_size, sinew_error* error);
// Sets the bound parameters, from the inputs and from how the last step left the actors.
SINEW_API sinew_status sinew_stage_drive(sinew_stage* stage, const sinew_input* inputs,
                                         size_t input_count, sinew_ticks step, sinew_error* error);

// In the scene's order. They belong to the stage.
SINEW_API size_t sinew_stage_actor_count(const sinew_stage* stage);
SINEW_API sinew_actor* const* sinew_stage_actors(const sinew_stage* stage);
SINEW_API sinew_actor* sinew_stage_find_actor(const sinew_stage* stage, sinew_name name);
SINEW_API const sinew_blueprint* sinew_stage_blueprint(const sinew_stage* stage, size_t actor);
SINEW_API size_t sinew_stage_scratch_size(const sinew_stage* stage);

// As an actor's, for all of them and the bindings. A refused snapshot changes nothing.
SINEW_API size_t sinew_stage_snapshot_size(const sinew_stage* stage);
SINEW_API sinew_status sinew_stage_save(const sinew_stage* stage, void* snapshot, size_t size,
                                        sinew_error* error);
SINEW_API sinew_status sinew_stage_restore(sinew_stage* stage, const void* snapshot, size_t size,
                                           sinew_error* error);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-use-using,readability-identifier-naming)

#endif  // SINEW_PLATFORM_C_SINEW_ACTORS_H_
