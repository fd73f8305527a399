#include "sinew/tests/platform/c/playing/game.h"

static bool Spans(sinew_box box, sinew_float3 min, sinew_float3 max) {
  return Near(box.min.x, min.x) && Near(box.min.y, min.y) && Near(box.min.z, min.z) &&
         Near(box.max.x, max.x) && Near(box.max.y, max.y) && Near(box.max.z, max.z);
}

// The vertices are (0 1 0) on the hip, (2 1 0) on the knee, and (1 2 0) on both, which the morph
// target moves by 2 along Z.
static void BoundsHoldTheVisibleMeshesOrElseTheJoints(const struct Game* game) {
  struct Player player;
  EnterWith(game, NULL, &player);
  Update(&player, 0);
  const sinew_mesh* skin = sinew_actor_mesh(player.actor, 0);
  EXPECT(skin == sinew_character_mesh(sinew_blueprint_character(player.blueprint), 0) && skin);
  EXPECT(Spans(sinew_mesh_joint_bounds(skin)[1], (sinew_float3){1, 1, 0}, (sinew_float3){2, 2, 2}));

  sinew_box bounds;
  EXPECT(sinew_actor_mesh_count(player.actor) == 1 && sinew_actor_is_mesh_visible(player.actor, 0));
  EXPECT_OK(sinew_actor_get_bounds(player.actor, &bounds, NULL));
  EXPECT(Spans(bounds, (sinew_float3){0, 1, 0}, (sinew_float3){2, 2, 2}));

  EXPECT_OK(sinew_actor_show_mesh(player.actor, sinew_mesh_name(skin), false, NULL));
  EXPECT(!sinew_actor_is_mesh_visible(player.actor, 0));
  EXPECT_OK(sinew_actor_get_bounds(player.actor, &bounds, NULL));
  EXPECT(Spans(bounds, (sinew_float3){0, 0, 0}, (sinew_float3){1, 1, 0}));
  EXPECT(!sinew_actor_mesh(player.actor, 1) && !sinew_actor_is_mesh_visible(player.actor, -1));
  Leave(&player);
}

static void AJointsScaleReachesItsChildrenAndThePalette(const struct Game* game) {
  struct Player player;
  EnterWith(game, NULL, &player);
  const int32_t hip =
      sinew_skeleton_joint_parent(sinew_blueprint_skeleton(player.blueprint), game->knee);
  EXPECT_OK(sinew_actor_set_joint_scale(player.actor, hip, &(sinew_float3){3, 1, 1}, NULL));
  Update(&player, 0);
  EXPECT(Near3(sinew_actor_model(player.actor)[game->knee].m + 12, 3, 1, 0));

  float palette[2][12];
  const sinew_palette_format format = {sizeof(format), .layout = SINEW_LAYOUT_3X4_BY_COLUMNS};
  EXPECT_OK(sinew_actor_make_palette(player.actor, 0, palette[0], 24, &format, NULL));
  EXPECT(Near3(palette[1], 3, 0, 0) && Near3(palette[1] + 9, 0, 0, 0));
  EXPECT_INVALID(sinew_actor_make_palette(player.actor, 1, palette[0], 24, &format, NULL));
  Leave(&player);
}

static void AnAttachedMeshIsHeldAtItsJoint(const struct Game* game) {
  const sinew_name skin = sinew_hash("leg/meshes/skin"), knee = sinew_hash("knee");
  struct Player player;
  Enter(game, (sinew_blueprint_options){.attachment_capacity = 1}, &player);
  Update(&player, 0);
  sinew_matrix palette[2];
  EXPECT_OK(sinew_actor_attach(player.actor, skin, knee, NULL, NULL));
  EXPECT_OK(sinew_actor_make_palette(player.actor, 1, (float*)palette, 32, NULL, NULL));
  EXPECT(Near3(palette[0].m + 12, 1, 1, 0));

  const sinew_transform offset = {{0, 0, 5}, {0, 0, 0, 1}, {1, 1, 1}};
  EXPECT_OK(sinew_actor_attach(player.actor, skin, knee, &offset, NULL));
  EXPECT_OK(sinew_actor_make_palette(player.actor, 1, (float*)palette, 32, NULL, NULL));
  EXPECT(Near3(palette[0].m + 12, 1, 1, 5) && sinew_actor_mesh_count(player.actor) == 2);
  EXPECT_OK(sinew_actor_detach(player.actor, skin, 0, NULL));
  EXPECT(sinew_actor_mesh_count(player.actor) == 1);
  Leave(&player);
}

static void APoseThatIsMadeApartHasItsMorphWeights(const struct Game* game) {
  struct Player player;
  EnterWith(game, "kick", &player);
  float weight = -1;
  EXPECT_OK(sinew_actor_advance(player.actor, SECONDS(0.25), NULL));
  EXPECT_OK(sinew_actor_update_pose(player.actor, player.scratch, player.scratch_size, NULL));
  EXPECT_OK(sinew_actor_get_morph_weights(player.actor, 0, &weight, 1, NULL));
  EXPECT(Near(weight, 0.25f));
  EXPECT_INVALID(sinew_actor_get_morph_weights(player.actor, 0, &weight, 0, NULL));
  Leave(&player);
}

void TestLooks(const struct Game* game) {
  APoseThatIsMadeApartHasItsMorphWeights(game);
  BoundsHoldTheVisibleMeshesOrElseTheJoints(game);
  AJointsScaleReachesItsChildrenAndThePalette(game);
  AnAttachedMeshIsHeldAtItsJoint(game);
}
