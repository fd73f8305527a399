#include "sinew/tests/matrix/cortex_m/board.h"

#include <stdint.h>

// From board.ld.
extern "C" uint32_t data_in_flash[], flash_end[], data_start[], data_end[], bss_end[], stack_end[];

namespace sinew::board {
namespace {

constexpr uint32_t kUnusedStack = 0x57AC57AC;

uintptr_t Address(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

void CallHost(uint32_t operation, uintptr_t argument) {
  asm volatile("mov r0, %0\n mov r1, %1\n bkpt 0xAB"
               :
               : "r"(operation), "r"(argument)
               : "r0", "r1", "memory");
}

void Print(char c) {
  constexpr uint32_t kWriteCharacter = 0x03;
  CallHost(kWriteCharacter, Address(&c));
}

void Print(const char* text) {
  while (*text != '\0') Print(*text++);
}

void Print(size_t number) {
  if (number >= 10) Print(number / 10);
  Print(static_cast<char>('0' + number % 10));
}

[[noreturn]] void Exit(Status status) {
  constexpr uint32_t kExit = 0x18, kFinished = 0x20026, kFailed = 0x20023;
  if (!status.ok()) Print(status.message());
  for (;;) CallHost(kExit, status.ok() ? kFinished : kFailed);
}

[[noreturn]] void Fault() { Exit({StatusCode::kUnsupported, "the CPU faulted"}); }

void TurnOnFloats() {
  *reinterpret_cast<volatile uint32_t*>(0xE000ED88) = 0xF << 20;  // CPACR: coprocessors 10 and 11.
  asm volatile("dsb\n isb" : : : "memory");
}

}  // namespace

extern "C" [[noreturn]] void Reset() {
  TurnOnFloats();
  __builtin_memcpy(data_start, data_in_flash, Address(data_end) - Address(data_start));
  __builtin_memset(data_end, 0, Address(bss_end) - Address(data_end));
  uintptr_t stack;
  asm volatile("mov %0, sp" : "=r"(stack));
  for (uint32_t* word = bss_end; Address(word) < stack; ++word) *word = kUnusedStack;
  Exit(Main());
}

// Reset, the non-maskable interrupt, and the hard fault that all others become.
[[gnu::used, gnu::section(".vectors")]] constexpr void (*kVectors[])() = {Reset, Fault, Fault};

Status Console::Write(const void* data, size_t size) {
  for (size_t i = 0; i < size; ++i) Print(static_cast<const char*>(data)[i]);
  return {};
}

bool Within(const char* name, size_t used, size_t most) {
  Print(name);
  Print(": ");
  Print(used);
  Print(" of ");
  Print(most);
  Print(" bytes\n");
  return used <= most;
}

size_t FlashBytes() { return Address(flash_end); }
size_t VariableBytes() { return Address(bss_end) - Address(data_start); }

size_t PeakStackBytes() {
  const uint32_t* word = bss_end;
  while (*word == kUnusedStack) ++word;
  return Address(stack_end) - Address(word);
}

}  // namespace sinew::board
