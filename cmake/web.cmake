# The browser's build. A game becomes one WebAssembly program with none of Emscripten's own script,
# and takes its pack from the desktop's build, whose game has already checked it.
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
set(everywhere -flto -msimd128 -fno-exceptions -sSUPPORT_LONGJMP=wasm -fno-rtti -Wno-version-check)
# A loop that asks to be unrolled may be left alone, as size comes first.
add_compile_options(${everywhere} -Wno-pass-failed -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
# The program has one thread and never exits.
add_compile_options(-fno-threadsafe-statics -fno-c++-static-destructors)
# This `std::function` needs a third of the code for each lambda.
add_compile_definitions(_LIBCPP_ABI_OPTIMIZED_FUNCTION)
add_link_options(${everywhere} --no-entry -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH
                 -sSTACK_SIZE=1MB -sMALLOC=emmalloc -sFILESYSTEM=0
                 LINKER:--export=__main_argc_argv)
# Many small functions compress better than a few long ones, so linking inlines almost nothing. The
# threshold cancels what LLVM allows a function that has only one caller.
add_link_options(LINKER:-mllvm=-inline-threshold=-15000
                 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=12)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(HINDSIGHT_WASM_OPT ${binaryen}/bin/wasm-opt)

# The libraries are compiled from the desktop's headers. They are linked into a folder of their own,
# as the system's folder also holds a C library that is not the browser's.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(path fmt hwy tl utf8 utf8.h xxhash.h stb/stb_vorbis.h)
  find_path(folder_of_${path} ${path} PATHS /usr/local/include /usr/include REQUIRED
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  cmake_path(GET path FILENAME file)
  file(CREATE_LINK ${folder_of_${path}}/${path} ${headers}/${file} SYMBOLIC)
endforeach()

set(libraries ${PROJECT_SOURCE_DIR}/cmake/web)
add_library(hindsight_libraries STATIC ${libraries}/fmt.cpp ${libraries}/xxhash.cpp)
target_include_directories(hindsight_libraries SYSTEM PUBLIC ${headers})
target_compile_features(hindsight_libraries PUBLIC cxx_std_20)
target_compile_definitions(hindsight_libraries PUBLIC
                           FMT_STATIC_THOUSANDS_SEPARATOR=',' FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0
                           FMT_USE_INT128=0 FMT_EXCEPTIONS=0 FMT_CONSTEVAL=)
target_compile_options(hindsight_libraries PRIVATE -w)
set_target_properties(hindsight_libraries PROPERTIES UNITY_BUILD OFF)
foreach(alias fmt::fmt hwy::hwy tl::expected utf8cpp PkgConfig::stb PkgConfig::xxhash)
  add_library(${alias} ALIAS hindsight_libraries)
endforeach()

add_library(hindsight_vorbis STATIC ${libraries}/vorbis.cpp)
add_library(hindsight_no_vorbis STATIC ${libraries}/no_vorbis.cpp)
target_include_directories(hindsight_vorbis SYSTEM PRIVATE ${headers})
target_include_directories(hindsight_no_vorbis SYSTEM PRIVATE ${headers})

# The page fetches the pack, so NAME_pack holds only the decoder that FOLDER's content needs.
function(hindsight_add_pack name folder)
  file(GLOB_RECURSE recordings CONFIGURE_DEPENDS ${folder}/*.[Oo][Gg][Gg])
  add_library(${name}_pack INTERFACE)
  if(recordings)
    target_link_libraries(${name}_pack INTERFACE hindsight_vorbis)
  else()
    target_link_libraries(${name}_pack INTERFACE hindsight_no_vorbis)
  endif()
endfunction()

# Makes the target NAME_page, which fills the game's folder of the site. The other arguments are
# the hosts that it may run on.
function(hindsight_finish_game name)
  file(RELATIVE_PATH folder ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR})
  list(TRANSFORM ARGN PREPEND --host=)
  add_custom_target(${name}_page
    COMMAND node ${PROJECT_SOURCE_DIR}/tools/web/page.js --name=${name} ${ARGN}
            --program=$<TARGET_FILE:${name}> --optimiser=${HINDSIGHT_WASM_OPT}
            --tool=$<TARGET_FILE:hindsight_tool>
            --baked=${HINDSIGHT_REFERENCE_BIN}/../${folder} --out=${HINDSIGHT_SITE}/${name}
    COMMENT "Writing the page of ${name}"
    VERBATIM)
endfunction()
