#ifndef SINEW_PACKER_CONTROLLERS_COMPILERS_H_
#define SINEW_PACKER_CONTROLLERS_COMPILERS_H_

#include <vector>

#include "sinew/packer/modules/field.h"
#include "sinew/packer/modules/module.h"

// The tool halves of controllers, clip sets and scenes. docs/controllers.md and docs/scenes.md say
// what each key does.
namespace sinew::packer::controllers {

std::vector<Field> PlaybackFields();
AssetBytes CompilePlayback(const Definition& definition, const CompileContext& context);

std::vector<Field> BlendFields();
AssetBytes CompileBlend(const Definition& definition, const CompileContext& context);

std::vector<Field> BlendArrayFields();
AssetBytes CompileBlendArray(const Definition& definition, const CompileContext& context);

std::vector<Field> BlendSpaceFields();
AssetBytes CompileBlendSpace(const Definition& definition, const CompileContext& context);

std::vector<Field> LayersFields();
AssetBytes CompileLayers(const Definition& definition, const CompileContext& context);

std::vector<Field> StateMachineFields();
AssetBytes CompileStateMachine(const Definition& definition, const CompileContext& context);

std::vector<Field> SequenceFields();
AssetBytes CompileSequence(const Definition& definition, const CompileContext& context);

std::vector<Field> RandomFields();
AssetBytes CompileRandom(const Definition& definition, const CompileContext& context);

std::vector<Field> LocomotionFields();
AssetBytes CompileLocomotion(const Definition& definition, const CompileContext& context);

std::vector<Field> SlotFields();
AssetBytes CompileSlot(const Definition& definition, const CompileContext& context);

std::vector<Field> ClipSetFields();
AssetBytes CompileClipSet(const Definition& definition, const CompileContext& context);

std::vector<Field> SceneFields();
AssetBytes CompileScene(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_COMPILERS_H_
