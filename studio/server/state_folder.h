#ifndef SINEW_STUDIO_SERVER_STATE_FOLDER_H_
#define SINEW_STUDIO_SERVER_STATE_FOLDER_H_

#include "sinew/packer/support/diagnostics.h"
#include "sinew/studio/catalog/workspace.h"

namespace sinew::studio::server {

// Makes the project's .sinew folder, and keeps every other Studio out of it.
class StateFolder {
 public:
  // Reports an error if it can't.
  StateFolder(const catalog::Workspace& workspace, packer::Diagnostics& diagnostics);
  StateFolder(const StateFolder&) = delete;
  StateFolder& operator=(const StateFolder&) = delete;
  ~StateFolder();

 private:
  int lock_ = -1;
};

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_STATE_FOLDER_H_
