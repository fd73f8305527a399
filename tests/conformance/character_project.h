#ifndef SINEW_TESTS_CONFORMANCE_CHARACTER_PROJECT_H_
#define SINEW_TESTS_CONFORMANCE_CHARACTER_PROJECT_H_

namespace sinew::conformance {

// The sinew.json for MakeCharacter(), packed as "character": every key of a clip, every type of
// controller, and a scene with every kind of binding.
extern const char kCharacterProject[];

}  // namespace sinew::conformance

#endif  // SINEW_TESTS_CONFORMANCE_CHARACTER_PROJECT_H_
