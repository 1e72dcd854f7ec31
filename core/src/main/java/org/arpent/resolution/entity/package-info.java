/**
 * Works on whole entities, once links are decoded: regroups them, and gives each a name and a type. Start at {@link
 * org.arpent.resolution.entity.EntityStage}.
 */
@NullMarked
package org.arpent.resolution.entity;

import org.jspecify.annotations.NullMarked;
