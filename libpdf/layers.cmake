# Fails if a file of the library includes one from a layer above its own. A layer is a folder of
# src/, with the public headers that it implements.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/layers.cmake)

# The lowest comes first.
set(layers messages base io syntax keys security document plan handlers text envelope editing
    extraction comparison signatures signing policy operations lists batch)
set(public_messages codes export)
set(public_base ciphers control error findings languages limits secret)
set(public_io paths save)
set(public_syntax podofo_base)
set(public_keys certificate credentials inspection key_store keys known_secrets password protection
    recipient recipients_file)
set(public_editing edits)
set(public_comparison difference)
set(public_signing signing)
set(public_signatures signatures)
set(public_policy change validation)
set(public_operations mail_drafts comparison editing excerpts open_document operations page page_ranges podofo printing request
    sending)
set(public_lists page_words password_list)
set(public_batch batch distribution list_drafts)

foreach(layer IN LISTS layers)
    foreach(header IN LISTS public_${layer})
        set(layer_of_featherlock/${header}.h ${layer})
    endforeach()
endforeach()
featherlock_check_layers(${CMAKE_CURRENT_LIST_DIR}/src)
featherlock_check_layers(${CMAKE_CURRENT_LIST_DIR}/include)
