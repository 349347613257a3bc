# Links the portable firmware for ARM7TDMI against the empty port. With no C library, a use of the
# heap or of exceptions cannot link; the linker script refuses floating point and whatever does not
# fit the chip, and each image's deepest chain of calls must fit its stack.
find_program(ARM_CXX arm-none-eabi-g++ REQUIRED)
find_program(ARM_OBJDUMP arm-none-eabi-objdump REQUIRED)
find_program(AWK awk REQUIRED)

set(deepest_stack ${CMAKE_CURRENT_LIST_DIR}/deepest_stack.awk)
# Kept free for drivers and interrupts, which the empty port does not have.
set(interrupt_stack_bytes 256)

set(arm_flags
  -std=c++20 -mcpu=arm7tdmi -mthumb -Os -Wall -Wextra -Werror -Wno-missing-field-initializers
  # A note about compilers before GCC 7, with which nothing here is linked.
  -Wno-psabi
  -fno-exceptions -fno-rtti -fno-threadsafe-statics -ffunction-sections -fdata-sections
  # Or the loop in memset would become a call to memset.
  -fno-tree-loop-distribute-patterns
  -I${PROJECT_SOURCE_DIR})
set(arm_folder ${PROJECT_BINARY_DIR}/firmware/arm)
set(empty_port ${PROJECT_SOURCE_DIR}/firmware/chips/empty_port)
file(MAKE_DIRECTORY ${arm_folder})

function(arm_object source result)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/firmware OUTPUT_VARIABLE name)
  string(REPLACE "/" "_" name ${name})
  set(object ${arm_folder}/${name}.o)
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${ARM_CXX} ${arm_flags} -MD -MF ${object}.d
            -c ${source} -o ${object}
    DEPENDS ${source}
    DEPFILE ${object}.d
    COMMENT "Compiling ${name} for ARM")
  set(${result} ${object} PARENT_SCOPE)
endfunction()

get_target_property(portable_sources firmware SOURCES)
list(FILTER portable_sources INCLUDE REGEX "\\.cpp$")
foreach(source ${portable_sources} ${PROJECT_SOURCE_DIR}/firmware/chips/runtime.cpp)
  arm_object(${source} object)
  list(APPEND arm_objects ${object})
endforeach()

function(arm_image device flash_kib ram_kib stack_bytes)
  arm_object(${empty_port}/${device}_main.cpp main_object)
  set(image ${arm_folder}/${device}.elf)
  add_custom_command(
    OUTPUT ${image}
    COMMAND ${ARM_CXX} ${arm_flags} -nostdlib ${main_object} ${arm_objects} -lgcc
            -Wl,--defsym=flash_bytes=${flash_kib}K,--defsym=ram_bytes=${ram_kib}K
            -Wl,--defsym=stack_bytes=${stack_bytes},--gc-sections,--print-memory-usage
            -T ${empty_port}/image.ld -o ${image}
    COMMAND ${ARM_OBJDUMP} -s -d -C --no-show-raw-insn -j .text ${image} > ${image}.txt
    COMMAND ${AWK} -v stack_bytes=${stack_bytes} -v interrupt_bytes=${interrupt_stack_bytes}
            -f ${deepest_stack} ${image}.txt
    DEPENDS ${main_object} ${arm_objects} ${empty_port}/image.ld ${deepest_stack}
    COMMENT "Linking the ${device} firmware for ARM")
  set(arm_images ${arm_images} ${image} PARENT_SCOPE)
endfunction()

# A tile keeps half of its 256 KiB of flash for updates.
arm_image(tile 128 16 3584)
arm_image(host_interface 128 16 1024)
arm_image(robot 32 8 2048)
add_custom_target(arm_images ALL DEPENDS ${arm_images})
