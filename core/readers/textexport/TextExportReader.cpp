#include "core/readers/textexport/TextExportReader.h"

namespace propscope {

bool looksLikeTextExport(Text)
{
    return false;
}
FileContents readTextExport(Text, const ReadContext&)
{
    return {};
}

} // namespace propscope
