#pragma once

#include "core/base/Decode.h"

namespace propscope {

/// Finds where a place in a file's decoded text lies in its bytes.
class ByteOffsets {
public:
    /// `encoding` must outlive it.
    explicit ByteOffsets(const TextEncoding& encoding);

    std::size_t of(std::size_t decodedOffset) const;

private:
    /// A few whole lines, which decode by themselves as they do within the file.
    struct Piece {
        std::size_t decodedStart = 0;
        Text bytes;
        bool isVerbatim = false;
    };

    std::size_t offsetIn(Text bytes, std::size_t decodedOffset) const;

    const TextEncoding* m_encoding;
    std::vector<Piece> m_pieces;
};

} // namespace propscope
