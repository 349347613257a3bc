# Builds the images of the three devices as build/firmware/*.elf, .hex and .bin. With no C library, a
# use of the heap or of exceptions cannot link; the linker scripts refuse floating point and whatever
# does not fit the chip, and each image's deepest chains of calls must fit its stacks.
find_program(ARM_CXX arm-none-eabi-g++ REQUIRED)
find_program(ARM_OBJCOPY arm-none-eabi-objcopy REQUIRED)
find_program(ARM_OBJDUMP arm-none-eabi-objdump REQUIRED)
find_program(AWK awk REQUIRED)
find_program(GZIP gzip REQUIRED)

set(deepest_stack ${CMAKE_CURRENT_LIST_DIR}/deepest_stack.awk)

set(arm_flags
  -std=c++20 -mcpu=arm7tdmi -mthumb -Os -Wall -Wextra -Werror -Wno-missing-field-initializers
  # A note about compilers before GCC 7, with which nothing here is linked.
  -Wno-psabi
  -fno-exceptions -fno-rtti -fno-threadsafe-statics -ffunction-sections -fdata-sections
  # Or the loop in memset would become a call to memset.
  -fno-tree-loop-distribute-patterns
  -I${PROJECT_SOURCE_DIR})
set(image_folder ${PROJECT_BINARY_DIR}/firmware)
set(arm_folder ${image_folder}/arm)
set(chips ${PROJECT_SOURCE_DIR}/firmware/chips)
file(MAKE_DIRECTORY ${arm_folder})

function(arm_object source result)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/firmware OUTPUT_VARIABLE name)
  string(REPLACE "/" "_" name ${name})
  set(object ${arm_folder}/${name}.o)
  # What runs in interrupts, thousands of times a second, is compiled for speed.
  if(name MATCHES "_main|_bits|_symbols|field_links|system")
    list(APPEND arm_flags -O2)
  endif()
  if(name MATCHES "robot_firmware")
    list(APPEND arm_flags -DFIRMWARE_VERSION=${firmware_version})
  endif()
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${ARM_CXX} ${arm_flags} -MD -MF ${object}.d
            -c ${source} -o ${object}
    DEPENDS ${source}
    DEPFILE ${object}.d
    COMMENT "Compiling ${name} for ARM")
  set(${result} ${object} PARENT_SCOPE)
endfunction()

function(arm_objects result)
  foreach(source ${ARGN})
    arm_object(${source} object)
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

get_target_property(portable_sources firmware SOURCES)
list(FILTER portable_sources INCLUDE REGEX "\\.cpp$")
arm_objects(common_objects ${portable_sources} ${chips}/runtime.cpp)
arm_objects(start_objects ${chips}/start.S)
arm_objects(lpc2124_objects
  ${chips}/lpc2124/system.cpp ${chips}/lpc2124/iap.cpp ${chips}/lpc2124/iap_call.S)
arm_objects(at91sam7s_objects ${chips}/at91sam7s/system.cpp)

# The resident loader goes into each image for the LPC2124 as plain bytes.
arm_objects(loader_objects ${chips}/lpc2124/loader.S ${chips}/loader_main.cpp)
list(APPEND loader_objects ${common_objects} ${lpc2124_objects})
set(loader ${arm_folder}/loader)
add_custom_command(
  OUTPUT ${loader}.o
  COMMAND ${ARM_CXX} ${arm_flags} -nostdlib ${loader_objects} -lgcc -Wl,--gc-sections
          -L ${chips} -T ${chips}/lpc2124/loader.ld -o ${loader}.elf
  COMMAND ${ARM_OBJCOPY} -O binary ${loader}.elf loader.bin
  COMMAND ${ARM_OBJCOPY} -I binary -O elf32-littlearm
          --rename-section .data=.loader,alloc,load,readonly,contents loader.bin ${loader}.o
  WORKING_DIRECTORY ${arm_folder}
  DEPENDS ${loader_objects} ${chips}/lpc2124/loader.ld ${chips}/lpc2124/memory.ld
  COMMENT "Linking the loader for ARM")
list(APPEND lpc2124_objects ${loader}.o)

# For the header of firmware/tile/image.hpp.
set(tile_mark 0x31545452)
set(host_interface_mark 0x31485452)
math(EXPR image_version
  "${PROJECT_VERSION_MAJOR} | ${PROJECT_VERSION_MINOR} << 8 | ${PROJECT_VERSION_PATCH} << 16")

function(arm_image device chip stack_bytes irq_stack_bytes fiq_stack_bytes)
  arm_objects(objects ${chips}/${device}_main.cpp)
  list(APPEND objects ${common_objects} ${start_objects} ${${chip}_objects})
  foreach(size stack_bytes irq_stack_bytes fiq_stack_bytes)
    list(APPEND for_linker -Wl,--defsym=${size}=${${size}})
    list(APPEND for_awk -v ${size}=${${size}})
  endforeach()
  # An image leaves the folder of objects only when it has passed every check.
  set(linked ${arm_folder}/${device}.elf)
  set(image ${image_folder}/${device})
  if(${device}_mark)
    list(APPEND for_linker
      -Wl,--defsym=image_mark=${${device}_mark},--defsym=image_version=${image_version})
    # A gzip file ends with the CRC-32 and the size of its content.
    set(add_check_sum
      COMMAND ${ARM_OBJCOPY} -O binary --gap-fill 0xff -R .loader -R .check_sum ${linked} ${linked}.bin
      COMMAND ${GZIP} -1 -c ${linked}.bin | tail -c 8 | head -c 4 > ${linked}.sum
      COMMAND ${ARM_OBJCOPY} --update-section .check_sum=${linked}.sum ${linked})
  endif()
  add_custom_command(
    OUTPUT ${image}.elf ${image}.hex ${image}.bin
    COMMAND ${ARM_CXX} ${arm_flags} -nostdlib ${objects} -lgcc ${for_linker}
            -Wl,--gc-sections,--print-memory-usage,--no-warn-rwx-segments
            -L ${chips} -T ${chips}/${chip}/image.ld -o ${linked}
    COMMAND ${ARM_OBJDUMP} -s -d -C --no-show-raw-insn -j .text ${linked} > ${linked}.txt
    COMMAND ${AWK} ${for_awk} -f ${deepest_stack} ${linked}.txt
    ${add_check_sum}
    COMMAND ${CMAKE_COMMAND} -E copy ${linked} ${image}.elf
    COMMAND ${ARM_OBJCOPY} -O ihex --gap-fill 0xff ${linked} ${image}.hex
    COMMAND ${ARM_OBJCOPY} -O binary --gap-fill 0xff ${linked} ${image}.bin
    DEPENDS ${objects} ${chips}/${chip}/image.ld ${chips}/sections.ld ${deepest_stack}
    COMMENT "Linking the ${device} firmware for ARM")
  set(arm_images ${arm_images} ${image}.elf ${image}.hex ${image}.bin PARENT_SCOPE)
endfunction()

arm_image(tile lpc2124 3072 224 192)
arm_image(host_interface lpc2124 1024 224 192)
arm_image(robot at91sam7s 2048 64 32)
add_custom_target(arm_images ALL DEPENDS ${arm_images})
