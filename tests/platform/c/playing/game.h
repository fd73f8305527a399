// What the tests of clips, actors and stages share.

#ifndef SINEW_TESTS_PLATFORM_C_PLAYING_GAME_H_
#define SINEW_TESTS_PLATFORM_C_PLAYING_GAME_H_

#include "sinew/platform/c/sinew_actors.h"
#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/testing.h"

#define SECONDS(seconds) ((sinew_ticks)((seconds) * SINEW_TICKS_PER_SECOND))
#define QUARTER_TURN 1.5707964f
#define SINE_45 0.70710678f

// This folder's project, packed and loaded. struct Leg describes the source.
struct Game {
  struct Bytes partition_file;
  sinew_loader* loader;
  const sinew_skeleton* skeleton;
  int32_t knee;                          // A joint.
  int32_t knee_channel, weight_channel;  // Channels.
};

// An actor of its own blueprint, with exactly the scratch that it needs, misaligned.
struct Player {
  struct Budget budget;
  sinew_blueprint* blueprint;
  sinew_actor* actor;
  char* scratch;
  size_t scratch_size;
};

// For the jobs of transformations. Its bones are 30 cm along X, and then 40 cm along Y.
struct Arm {
  sinew_posed_skeleton body;
  sinew_matrix model[3];
  char pose_memory[1024];
};

// Returns its body, at rest.
const sinew_posed_skeleton* MakeArm(const struct Game* game, struct Arm* arm);
void Rest(const sinew_posed_skeleton* body);

// The body is the leg's character. After this, any allocation fails.
void Enter(const struct Game* game, sinew_blueprint_options options, struct Player* player);
void EnterWith(const struct Game* game, const char* controller, struct Player* player);
void ResizeScratch(struct Player* player);
void Leave(struct Player* player);
void Update(struct Player* player, double seconds);

bool IsAt(const sinew_actor* actor, float x, float y, float z);
bool Moves(sinew_root_motion motion, float x, float y, float z, float yaw);

void TestClips(const struct Game* game);
void TestMotionJobs(const struct Game* game);
void TestActors(const struct Game* game);
void TestControllers(const struct Game* game);
void TestLooks(const struct Game* game);
void TestLimbs(const struct Game* game);
void TestPhysics(const struct Game* game);
void TestFeetAndHead(const struct Game* game);
void TestWholeBody(const struct Game* game);
void TestRetargeting(const struct Game* game);
void TestStages(const struct Game* game);
void TestManual(const struct Game* game);
void TestLifetimes(const struct Game* game);
void TestBadArguments(const struct Game* game);

#endif  // SINEW_TESTS_PLATFORM_C_PLAYING_GAME_H_
