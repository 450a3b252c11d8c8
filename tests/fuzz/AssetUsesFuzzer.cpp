// Covers stored values, graphs, bindings and tracks. It takes the seeds of AssetFuzzer.

#include "core/readers/package/uses/AssetUses.h"

#include <QBuffer>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QBuffer buffer;
    buffer.setData(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    buffer.open(QIODevice::ReadOnly);
    const propscope::FileUses contents = propscope::readAssetUses(buffer);
    for (const propscope::Use& use : contents.uses) {
        if (use.value)
            use.value->toString();
    }
    return 0;
}
