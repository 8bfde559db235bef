# Doxygen reads each header through this filter, which keeps the line numbers.

# Friend classes are not part of the API. Doxygen 1.9.4's HIDE_FRIEND_COMPOUNDS would hide friend operators as well.
s/^ *friend (class|struct) .*/;/

# Doxygen gives a trailing comment only to the last enum value on its line, and its member groups are unreliable inside
# an enum. This loop repeats the comment for the others, so that `a, b,  ///< Text.` documents both `a` and `b`.
:next
s|, ([a-z][^/]*, +///< (.*))$|, /**< \2 */ \1|
t next
