#include "core/readers/package/uses/AssetUses.h"

#include "core/readers/package/Opening.h"
#include "core/readers/package/uses/Reading.h"

namespace propscope {

FileUses readAssetUses(QIODevice& package, AssetParts parts)
{
    // A container that does not name its structs is tried with several layouts.
    constexpr std::int64_t passes = 32;
    FileUses contents;
    const std::optional<Diagnostic> refusal = asset::readPackage(package, passes, [&](const asset::Package& tables) {
        asset::Reading reading(tables, contents);
        asset::readStoredValues(reading);
        if (parts == AssetParts::All)
            asset::readGraphs(reading);
        asset::readBindings(reading);
        asset::readTracks(reading);
        reading.finish();
    });
    if (refusal)
        return {.diagnostics = {*refusal}};
    return contents;
}

} // namespace propscope
