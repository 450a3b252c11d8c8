#include "core/readers/header/HeaderReader.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    propscope::readHeader({reinterpret_cast<const char*>(data), size}, {.path = "Fuzz.h"});
    return 0;
}
