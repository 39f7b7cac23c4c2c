"""Reading source code with tree-sitter, in the same way for every language.

A language brings a `Grammar` and a query. These are the query's captures. Those on one line belong
to one pattern, brackets mark what may be left out, and a name that starts with `_` is the query's.

    @noise                    a comment, or a literal that holds text
    @import                   the name of a file or class that this file uses
    @call                     the name of a function, where it is called

  For `outline`. Of two matches with one @name, the kind listed first wins, then the first pattern.
    @class @name
    @namespace [@name]
    @constructor @name @parameters @body [@owner]
    @function @name @parameters @body [@owner] [@private] [@maker]
                              @owner is its class, where it is written outside that class
                              @maker is the body of a constructor that gives it to its object
    @variable @name @value    a name for an expression, which may make a function
    @lambda @parameters       a function without a name
    @local                    what is defined in here cannot be called from outside, as in a @body
    @optional  and  @rest     a parameter with a default, and one that takes any number
    @argument                 an argument of a call

  For `work`. Their patterns are the query's last paragraph, which is compiled only on demand.
    @print                    an expression that prints
    @mutation                 a print that holds one, as `print(queue.pop())` does, has to stay
    @loop @each               a `for` loop, and the statement that it repeats
    @scan                     a search that takes time in proportion to its container
    @look-up                  the name of a container that is searched, which is slow for a list
    @list  and  @hashed       the name of a list, and of a set or map, where it is declared
    @copy                     copying or sorting a container
    @comparison               comparing a letter of one word with a letter of another

Two views are built on the tree. `constructs` lists a file's functions, calls and loops with their
headings, for rewriting them. `edits.parts` is the whole tree of expressions, for editing any one.

Parsing cannot be interrupted, so call all of this through `judge.languages.bounds`.
"""
