#include "core/targeting/text/Numbers.h"
#include "core/targeting/text/TransformParser.h"
#include "core/targeting/text/TransformWriter.h"

#include <QLocale>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope::targeting;
    const propscope::Text text(reinterpret_cast<const char*>(data), size);
    (void)parseStruct(text);
    (void)parseTypedNumber(text, "Field", QLocale::c());
    for (const Row row : kRows) {
        const Result<Placement> placement = parseTransform(text, "Field", {}, row);
        // Whatever is accepted can be written and read again.
        if (placement && !parseTransform(writeTransform(*placement, TextForm::ExportText), "Field"))
            std::abort();
    }
    return 0;
}
