#include "core/readers/package/Opening.h"

namespace propscope::asset {
namespace {

Diagnostic damaged(std::int64_t offset, std::int64_t size)
{
    const Phrase phrase =
        Phrase("package-damaged",
               "This package is truncated or corrupt, or was saved by a modified engine: it cannot be read at "
               "byte %1 of %2. Restore it from source control, or save it again in the editor.");
    return {Severity::Warning, {}, Message(phrase, offset, size)};
}

Diagnostic withoutEnd()
{
    return {Severity::Warning,
            {},
            Phrase("package-damaged", "This package does not end as packages do: it was cut short, or its end was "
                                      "overwritten with zeros. Restore it from source control.")};
}

Diagnostic noPackage(Text head)
{
    if (head.starts_with(kLfsSignature)) {
        return {Severity::Warning,
                {},
                Phrase("lfs-pointer", "This is a Git LFS pointer, not the asset itself. Run `git lfs pull`.")};
    }
    if (head.empty())
        return {Severity::Warning, {}, Phrase("package-empty", "This package is an empty file.")};
    return {Severity::Warning,
            {},
            Phrase("package-unrecognised", "This file does not begin like an Unreal package. It is corrupt, or was "
                                           "taken from a packaged game.")};
}

} // namespace

std::optional<Diagnostic> readPackage(QIODevice& device, std::int64_t passes,
                                      const std::function<void(const Package&)>& read)
{
    PackageFile file(device, passes);
    const Text head = Cursor(file).bytes(std::min<std::int64_t>(file.size(), std::ssize(kLfsSignature)));
    if (!hasPackageMagic(head) && !file.fault())
        return noPackage(head);
    const std::expected<Summary, Diagnostic> summary = readSummary(Cursor(file));
    if (summary) {
        read(Package(file, *summary));
        if (!file.fault() && !endsWithPackageMagic(Cursor(file)) && !file.fault())
            return withoutEnd();
    }
    // Whatever was made of the zeros that follow a fault is worthless, a refusal included.
    if (const std::optional<std::int64_t> fault = file.fault())
        return damaged(*fault, file.size());
    return summary ? std::nullopt : std::optional(summary.error());
}

} // namespace propscope::asset
