#include "core/readers/code/CodeReader.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    propscope::readCode({reinterpret_cast<const char*>(data), size}, {.path = "Fuzz.cpp"});
    return 0;
}
