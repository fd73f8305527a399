// Usage: playing_test FOLDER, where FOLDER holds this project, packed.

#include "sinew/tests/platform/c/playing/game.h"

#include <stdlib.h>

const sinew_posed_skeleton* MakeArm(const struct Game* game, struct Arm* arm) {
  const sinew_skeleton* skeleton = sinew_skeleton_find(game->loader, sinew_hash("arm/skeleton"));
  arm->body = (sinew_posed_skeleton){sizeof(arm->body), skeleton, NULL, arm->model, 3};
  EXPECT_OK(sinew_pose_init(sinew_skeleton_channels(skeleton), arm->pose_memory,
                            sizeof(arm->pose_memory), &arm->body.pose, NULL));
  Rest(&arm->body);
  return &arm->body;
}

void Rest(const sinew_posed_skeleton* body) {
  const sinew_local_to_model_job to_model = {sizeof(to_model), body->skeleton, body->pose,
                                             body->model, body->model_count};
  EXPECT_OK(sinew_pose_copy(body->pose, sinew_skeleton_rest_pose(body->skeleton), NULL));
  EXPECT_OK(sinew_local_to_model(&to_model, NULL));
}

void ResizeScratch(struct Player* player) {
  if (player->scratch != NULL) free(player->scratch - 1);
  player->scratch_size = sinew_blueprint_scratch_size(player->blueprint);
  char* aligned = malloc(1 + player->scratch_size);
  player->scratch = aligned + 1;
}

void Enter(const struct Game* game, sinew_blueprint_options options, struct Player* player) {
  *player = (struct Player){.budget = {.allowed = -1}};
  const sinew_allocator allocator = AllocatorOf(&player->budget);
  options.size = sizeof(options);
  options.body = sinew_hash("leg/character");
  EXPECT_OK(sinew_blueprint_create(&allocator, game->loader, &options, &player->blueprint, NULL));
  EXPECT_OK(sinew_actor_create(&allocator, player->blueprint, 0, &player->actor, NULL));
  player->budget.allowed = player->budget.allocations;
  ResizeScratch(player);
}

void EnterWith(const struct Game* game, const char* controller, struct Player* player) {
  Enter(game, (sinew_blueprint_options){.controller = sinew_hash(controller)}, player);
}

void Leave(struct Player* player) {
  free(player->scratch - 1);
  sinew_actor_destroy(player->actor);
  sinew_blueprint_destroy(player->blueprint);
  EXPECT(player->budget.bytes == 0);
}

void Update(struct Player* player, double seconds) {
  EXPECT_OK(sinew_actor_update(player->actor, SECONDS(seconds), player->scratch,
                               player->scratch_size, NULL));
}

bool IsAt(const sinew_actor* actor, float x, float y, float z) {
  sinew_location at;
  EXPECT_OK(sinew_actor_get_location(actor, &at, NULL));
  return Near((float)at.x, x) && Near((float)at.y, y) && Near((float)at.z, z);
}

bool Moves(sinew_root_motion motion, float x, float y, float z, float yaw) {
  const sinew_float3 by = motion.translation;
  return Near(by.x, x) && Near(by.y, y) && Near(by.z, z) && Near(motion.yaw, yaw);
}

static struct Bytes ReadPartition(const char* folder) {
  const struct Bytes file = ReadWholeFile(folder, SINEW_INDEX_FILE);
  sinew_index* index;
  sinew_partition_info info = {.size = sizeof(info)};
  EXPECT_OK(sinew_index_create_from_memory(sinew_default_allocator(), file.data, file.size, &index,
                                           NULL));
  EXPECT_OK(sinew_index_get_partition(index, 0, &info, NULL));
  const struct Bytes partition = ReadWholeFile(folder, info.file);
  sinew_index_destroy(index);
  free(file.data);
  return partition;
}

int main(int argc, char** argv) {
  EXPECT(argc == 2);
  struct Game game = {.partition_file = ReadPartition(argv[1])};
  EXPECT_OK(sinew_loader_create(sinew_default_allocator(), &game.loader, NULL));
  EXPECT_OK(sinew_loader_load_from_memory(game.loader, game.partition_file.data,
                                          game.partition_file.size, NULL));
  game.skeleton = sinew_skeleton_find(game.loader, sinew_hash("leg/skeleton"));
  const sinew_channels* channels = sinew_skeleton_channels(game.skeleton);
  game.knee = sinew_skeleton_find_joint(game.skeleton, sinew_hash("knee"));
  game.knee_channel = sinew_channels_find_channel(channels, sinew_hash("knee"));
  game.weight_channel = sinew_channels_find_channel(channels, sinew_hash("skin/0"));

  TestClips(&game);
  TestMotionJobs(&game);
  TestActors(&game);
  TestControllers(&game);
  TestLooks(&game);
  TestLimbs(&game);
  TestPhysics(&game);
  TestFeetAndHead(&game);
  TestWholeBody(&game);
  TestRetargeting(&game);
  TestStages(&game);
  TestManual(&game);
  TestBadArguments(&game);
  TestLifetimes(&game);  // Last, as it loads the partition again.

  sinew_loader_destroy(game.loader);
  free(game.partition_file.data);
  PrintCheckCount();
  return 0;
}
