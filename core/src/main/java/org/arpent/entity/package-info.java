/**
 * Works on whole entities, once links are decoded: regroups them, and gives each a name and a type. Start at {@link
 * org.arpent.entity.EntityStage}.
 */
@NullMarked
package org.arpent.entity;

import org.jspecify.annotations.NullMarked;
