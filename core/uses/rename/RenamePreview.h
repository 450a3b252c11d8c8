#pragma once

#include "core/uses/UseIndex.h"

#include <expected>

namespace propscope {

/// What a rename does to one use, the gravest first.
enum class Fate : std::uint8_t {
    /// A stored value or an .ini line is skipped without a word.
    Lost,
    /// A node stops its Blueprint from compiling, or a track stops animating.
    Broken,
    /// It names the member in text, which has to be changed with it.
    Edit,
    Unknown,
    Kept,
};

Text fateId(Fate fate);
Phrase fateTitle(Fate fate);

struct UseFate {
    const LinkedUse* use = nullptr;
    Fate without = Fate::Kept;
    /// With the redirect, and with the older ones mended as the preview says.
    Fate with = Fate::Kept;
    Phrase why;
};

struct RenamePreview {
    /// "ALamp::Glow", with the declaring type.
    std::string subject;
    std::string newName;
    /// The line for [CoreRedirects], and the file in which that belongs.
    std::string redirect;
    std::string redirectFile;
    /// The gravest first.
    std::vector<UseFate> fates;
    /// "Without a redirect, 3 uses are lost or break. With it, 1."
    Message summary;
    /// What else the rename touches, and what the preview cannot see.
    std::vector<Message> notes;
    /// Some assets were not read, so uses may be missing.
    bool isIncomplete = false;
};

/// Of a property, a function or a type. It changes nothing. The error says why that name cannot be given.
std::expected<RenamePreview, Message> previewRename(const UseIndex& index, const Selection& selection, Text newName);

} // namespace propscope
