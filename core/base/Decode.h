#pragma once

#include "core/base/Text.h"

#include <optional>

namespace propscope {

/// How one file's bytes stand for text: as its byte order mark says, else as the project's `encoding` setting does.
class TextEncoding {
public:
    struct Decoded {
        /// Valid UTF-8 without a byte order mark. Bare carriage returns that end lines become line feeds; CRLF stays.
        Text text;
        /// False if some bytes meant nothing in the encoding. Each then stands as U+FFFD.
        bool isWhole = true;
    };

    /// `bytes` must outlive it. An empty `setting` means UTF-8.
    explicit TextEncoding(Text bytes, Text setting = {});
    /// Whether this build can decode it. A Qt without ICU knows only Unicode, Latin-1 and "system".
    static bool isKnown(Text setting);

    const std::string& name() const { return m_name; }
    /// The text is a view of the bytes where nothing had to change, else of `storage`.
    Decoded decode(std::string& storage) const;
    /// Without a byte order mark. No value if the encoding lacks one of the characters.
    std::optional<std::string> encode(Text text) const;

private:
    friend class ByteOffsets;

    Decoded convert(Text bytes, std::string& storage) const;

    std::string m_name;
    std::size_t m_markSize = 0;
    /// What follows the mark.
    Text m_body;
};

/// The text of TextEncoding::decode.
Text decodeText(Text bytes, std::string& storage, Text setting = {});

} // namespace propscope
