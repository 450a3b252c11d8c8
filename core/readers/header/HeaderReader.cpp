#include "core/readers/header/HeaderReader.h"

namespace propscope {

FileContents readHeader(Text, const ReadContext&)
{
    return {};
}

} // namespace propscope
