import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import { OrbitCamera } from "../../web_demo/viewer/orbit_camera.js";

const between = (low: number, high: number) => MathUtils.lerp(low, high, MathUtils.seededRandom());
const anywhere = (low: number, high: number) =>
  new Vector3(between(low, high), between(low, high), between(low, high));

function createOrbit() {
  const camera = new PerspectiveCamera(28);
  // With no element, the controls listen to nothing.
  return { camera, orbit: new OrbitCamera(camera, null as unknown as HTMLElement) };
}

/** The box round the corners in the picture, where -1 and 1 are the limits of sight on each axis. */
function seen({ min, max }: Box3, camera: PerspectiveCamera): Box3 {
  camera.updateMatrixWorld();
  const corners = [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );
  return new Box3().setFromPoints(corners.map((corner) => corner.project(camera)));
}

describe("the orbit camera", () => {
  test("fills a picture of any shape with a subject of any size, and follows it", () => {
    MathUtils.seededRandom(1);
    const { camera, orbit } = createOrbit();
    for (let i = 0; i < 500; i++) {
      const size = 10 ** between(-3, 3);
      const centre = anywhere(-5 * size, 5 * size);
      const subject = new Box3().setFromCenterAndSize(centre, anywhere(0.1 * size, size));
      orbit.frame(subject, { around: between(-180, 180), above: between(0, 80) });
      camera.aspect = 2 ** between(-2, 2);
      const move = anywhere(-size, size);
      orbit.follow(centre.add(move));
      orbit.update();

      const { min, max } = seen(subject.translate(move), camera);
      const reach = Math.max(-min.x, -min.y, max.x, max.y);
      assert.ok(reach > 0.85 && reach < 1, `Case ${i} reaches ${reach} of the way to the edge.`);
      assert.ok(min.z > -1 && max.z < 1, `Case ${i} is clipped.`);
    }
  });

  test("keeps the user's zoom when the picture changes shape", () => {
    const [plain, zoomed] = [createOrbit(), createOrbit()];
    zoomed.camera.position.lerp(zoomed.orbit.centre, 0.5);
    for (const { camera, orbit } of [plain, zoomed]) {
      camera.aspect = 0.3;
      orbit.update();
    }
    const share = zoomed.orbit.controls.getDistance() / plain.orbit.controls.getDistance();
    assert.ok(Math.abs(share - 0.5) < 1e-9, `It is at ${share} of the distance.`);
  });

  test("takes a subject that is empty, a point or not a number for a person", () => {
    const point = (at: number) => new Box3(new Vector3(at, at, at), new Vector3(at, at, at));
    for (const subject of [new Box3(), point(3), point(Number.NaN)]) {
      const { camera, orbit } = createOrbit();
      orbit.frame(subject);
      assert.deepEqual(orbit.centre.toArray(), [0, 0.9, 0]);
      assert.ok(camera.position.length() > 2 && camera.position.length() < 10);
    }
  });
});
