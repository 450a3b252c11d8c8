#include "core/readers/dumps/dumper7/Dumper7Reader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const propscope::Text text(reinterpret_cast<const char*>(data), size);
    propscope::looksLikeDumper7(text);
    propscope::readDumper7(text, {});
    return 0;
}
