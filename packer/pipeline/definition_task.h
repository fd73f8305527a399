#ifndef SINEW_PACKER_PIPELINE_DEFINITION_TASK_H_
#define SINEW_PACKER_PIPELINE_DEFINITION_TASK_H_

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/pipeline/resolve.h"
#include "sinew/packer/pipeline/task.h"
#include "sinew/packer/project/project.h"

namespace sinew::packer {

// Its arguments must outlive it.
Task DefinitionTask(const Project& project, const DefinedAsset& defined,
                    const ResolvedDefinition& resolved, ByteOrder byte_order);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_DEFINITION_TASK_H_
