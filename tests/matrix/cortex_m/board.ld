/* Arm's MPS2 board with the AN386 image. */
MEMORY {
  flash (rx) : ORIGIN = 0x00000000, LENGTH = 1M
  ram (rw) : ORIGIN = 0x20000000, LENGTH = 256K
}

ENTRY(Reset)

SECTIONS {
  .text : { LONG(stack_end) KEEP(*(.vectors)) *(.text*) } > flash
  .rodata : { *(.rodata*) } > flash
  .ARM.exidx : { *(.ARM.exidx*) } > flash
  .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > ram AT > flash
  .bss : { *(.bss*) . = ALIGN(4); bss_end = .; } > ram
  data_in_flash = LOADADDR(.data);
  flash_end = data_in_flash + SIZEOF(.data);
  stack_end = ORIGIN(ram) + LENGTH(ram);
}
