#include "core/readers/blueprint/AssetReader.h"

namespace propscope {

bool looksLikeAsset(Text)
{
    return false;
}
FileContents readAsset(QIODevice&, const ReadContext&)
{
    return {};
}

} // namespace propscope
