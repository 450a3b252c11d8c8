#include "core/link/Linker.h"
#include "core/readers/header/HeaderReader.h"
#include "core/search/Query.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope;
    constexpr Text header = "UCLASS() class ALamp : public AActor { GENERATED_BODY()\n"
                            "UPROPERTY(Category=Light, meta=(ClampMin=0)) TArray<float> Glow; };";
    static const ProjectPtr project = linkProject(
        {}, {{.path = "Lamp.h", .contents = std::make_shared<FileContents>(readHeader(header, {"Lamp.h"}))}});

    if (const auto query = Query::parse({reinterpret_cast<const char*>(data), size})) {
        const Type& lamp = project->projectTypes().front();
        query->matches({lamp, lamp.properties.front(), {}});
    }
    return 0;
}
