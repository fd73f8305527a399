// A game engine's own header, at the same path below its root as one of Sinew's.
#ifndef BASE_STATUS_H_
#define BASE_STATUS_H_

enum class Status { kIdle, kRunning };

#endif  // BASE_STATUS_H_
