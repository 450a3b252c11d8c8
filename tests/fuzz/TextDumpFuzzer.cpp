#include "core/readers/dumps/textdump/FlagList.h"
#include "core/readers/dumps/textdump/TextDumpReader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const propscope::Text text(reinterpret_cast<const char*>(data), size);
    propscope::looksLikeTextDump(text);
    propscope::readTextDump(text, {});
    static_cast<void>(propscope::parseFlagList(text));
    return 0;
}
