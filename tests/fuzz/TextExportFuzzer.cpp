#include "core/readers/dumps/textexport/TextExportReader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const propscope::Text text(reinterpret_cast<const char*>(data), size);
    propscope::looksLikeTextExport(text);
    propscope::readTextExport(text, {});
    return 0;
}
