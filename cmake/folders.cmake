# Lets a target, and those that link it, include the headers of one source folder.
#
# Headers are included by their path from the root, but the root is on no include path: each
# folder is reached through a link of its own, so using a folder without linking it fails to compile.
function(expose_folder target folder)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# A static library of every source in `folder`, less those whose path matches EXCLUDE.
function(folder_library target folder)
  cmake_parse_arguments(ARG "" "EXCLUDE" "" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${ARG_EXCLUDE})
  endif()
  file(GLOB_RECURSE headers ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
  add_library(${target} STATIC ${sources} ${headers})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  expose_folder(${target} ${folder})
endfunction()

# Most of the time for a file goes into headers, which a batch of one folder's files reads once. So no
# two files of a folder may use one name for different things, even in an unnamed namespace.
function(compile_in_batches target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RALLYTWIN_BATCHES} UNITY_BUILD_MODE GROUP)
  # GCC takes the files of a batch for headers, where it wants no private types and excuses constants.
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;-Wunused-const-variable=2>")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    get_filename_component(path ${source} ABSOLUTE)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    list(APPEND in_${name} ${source})
    list(LENGTH in_${name} count)
    math(EXPR batch "(${count} - 1) / 16")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}_${batch})
  endforeach()
endfunction()
