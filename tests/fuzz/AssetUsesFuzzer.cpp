#include "core/checks/Checks.h"
#include "core/link/Linker.h"
#include "core/readers/package/uses/AssetUses.h"
#include "core/uses/UseWording.h"
#include "tests/fuzz/FixedProject.h"

#include <QBuffer>

/// Reads a package's stored values, graphs, bindings and tracks, then links, words and checks them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope;
    static const ProjectPtr project =
        linkProject({}, {{.path = "Content/Fuzz.uasset",
                          .package = "/Game/Fuzz",
                          .contents = std::make_shared<FileContents>(FileContents{.format = Format::Asset})},
                         fixedHeader()});
    QBuffer buffer;
    buffer.setData(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    buffer.open(QIODevice::ReadOnly);
    const SourceFile& file = project->files().front();
    const UseIndex index(project, {{&file, std::make_shared<const FileUses>(readAssetUses(buffer))}}, 1);
    for (const LinkedUse* use : index.all()) {
        placeOfUse(*use);
        remarkOnUse(*use);
        valueOfUse(*project, *use);
    }
    runUseChecks(index);
    return 0;
}
