#include "core/output/targeting/ResolutionOutput.h"
#include "core/targeting/SceneJson.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope::targeting;
    const propscope::Text bytes(reinterpret_cast<const char*>(data), size);
    looksLikeScene(bytes);
    if (const Result<Scene> scene = readScene(bytes)) {
        resolutionAsJson(*scene, {5, 4});
        resolutionAsText(*scene, {5, 4});
        // Whatever is accepted can be saved and opened again.
        if (!readScene(writeScene(*scene)))
            std::abort();
    }
    return 0;
}
